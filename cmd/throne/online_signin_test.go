package main

import (
	"os"
	"strings"
	"testing"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
)

func TestACopyOfARevokedTokenStaysSignedOut(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	first, copied, phone := newDevice(t), newDevice(t), newDevice(t)
	first.run("join " + address + " --name Ada")
	must.Do(os.CopyFS(copied.dir, os.DirFS(first.dir)))
	phone.run("join " + address + " --code " + first.run("recovery"))
	copied.refuses("online status", "not signed in")

	wantInOrder(t, first.run("join "+address+" --code "+phone.run("link")), "You are Ada")
	copied.refuses("online status", "not signed in")
}

func TestAFailedJoinLeavesTheDefaultServer(t *testing.T) {
	home, other := servertest.Start(t, server.Config{}).URL, servertest.Start(t, server.Config{}).URL
	d := newDevice(t)
	d.run("join " + home + " --name Ada")
	for _, flag := range []string{"--code AAAAA-AAAAA", "--code ABC", "--name 王"} {
		if r := d.try("", "online join "+other+" "+flag); r.exit != exitBadInput {
			t.Errorf("%s: %+v", flag, r)
		}
		if r := d.try("", "online status"); !strings.Contains(r.out, "Ada") {
			t.Errorf("after %s, the status is %+v", flag, r)
		}
	}
}

func TestSigningOutKeepsTheAddress(t *testing.T) {
	home, other := servertest.Start(t, server.Config{}).URL, servertest.Start(t, server.Config{}).URL
	d := newDevice(t)
	d.refuses("online join", "you have joined no server")
	d.run("join " + other + " --name Bede")
	d.run("join " + home + " --name Ada")
	recovery := d.run("recovery")
	d.run("sign-out")
	d.refuses("online status", "throne online join "+home)
	d.refuses("online delete --yes", "not signed in")
	wantInOrder(t, d.run("join --code "+recovery), "You are Ada", home)
	wantInOrder(t, d.run("status --server "+other), "Bede")
}
