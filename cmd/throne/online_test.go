package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/sim/phalanx/bot"
)

// device runs online commands with a data folder of its own.
type device struct {
	t   *testing.T
	dir string
}

func newDevice(t *testing.T) device { return device{t, t.TempDir()} }

func (d device) try(stdin, line string) commandResult {
	return runCommand(stdin, append(strings.Fields(line), "--data-dir", d.dir)...)
}

func (d device) run(line string) string {
	d.t.Helper()
	r := d.try("", "online "+line)
	if r.exit != exitOK {
		d.t.Fatalf("online %s: %+v", line, r)
	}
	return r.out
}

func (d device) refuses(line, cause string) {
	d.t.Helper()
	if r := d.try("", line); r.exit != exitBadInput || !strings.Contains(r.err, cause) {
		d.t.Errorf("%s: want %q, got %+v", line, cause, r)
	}
}

func TestAnOnlineCareerInTheTerminal(t *testing.T) {
	clock := new(servertest.Clock)
	address := servertest.Start(t, server.Config{Now: clock.Now}).URL
	ada, bede := newDevice(t), newDevice(t)
	ada.refuses("online status", "you have joined no server")
	for name, d := range map[string]device{"Ada": ada, "Bede": bede} {
		wantInOrder(t, d.run("join "+strings.TrimPrefix(address, "http://")+" --name "+name), "You are "+name, address)
		wantInOrder(t, d.run("forge"), "An uncrowned")
		wantInOrder(t, d.run("crown King-"+name), "King-"+name)
	}
	ada.refuses("online forge", "add --sure")
	ada.refuses("online crown Ada --place atk=1", `the nearest is "att"`)
	ada.refuses("online equip excalibur", "you do not own Excalibur")
	ada.refuses("online redeem --decree excalibur", "costs 150 dust")
	wantInOrder(t, ada.run("equip Royal-Cleave ember_lash --tactic BRAWLER"), "Royal Cleave, Ember Lash\n")
	wantInOrder(t, ada.run("redeem"), "Charges left: 2")

	fight := ada.run("fight")
	_, code, _ := strings.Cut(fight[:strings.LastIndex(fight, "\n\n")], "Replay  ")
	wantInOrder(t, bede.run("status"), "Bede, player", "Pawn III", "Inbox      1 new", "King-Bede")
	wantInOrder(t, bede.run("inbox"), "King-Ada", "(new)")
	wantInOrder(t, bede.run("inbox 1"), "A  King-Ada", "B  King-Bede", "Replay  "+code+"\n")
	wantInOrder(t, bede.run("revenge 1 --heal"), "A  King-Bede", "B  King-Ada")
	bede.refuses("online revenge 1", "that feud is settled")
	wantInOrder(t, ada.run("fight --heal --requiem --json"), `"requiem":true`)
	wantInOrder(t, bede.run("ladder"), "Place", "(you)  King-Bede")

	phone := newDevice(t)
	ada.refuses("online sign-out", "the only way into your account")
	link := ada.run("link")
	bede.refuses("online join "+address+" --code "+link, "signed in as Bede already")
	wantInOrder(t, phone.run("join "+address+" --code "+link), "You are Ada")
	wantInOrder(t, phone.run("rename Adela"), "You are now Adela")
	recovery := phone.run("recovery")
	phone.run("sign-out")
	wantInOrder(t, phone.run("join "+address+" --code "+recovery), "You are Adela")
	ada.refuses("online status", "not signed in to an account on this server; use: throne online join")
	phone.refuses("online delete", "add --yes")
	wantInOrder(t, phone.run("delete --yes"), "is deleted")
	phone.refuses("online status", "you have joined no server")
}

// opponent waits in the queue, and plays a bot's moves to the end.
func opponent(ctx context.Context, address string) error {
	c, err := online.New(address, online.NewToken())
	if err == nil {
		_, err = c.Register(ctx, "Bede")
	}
	if err == nil {
		_, err = c.Seek(ctx, online.Seek{Venue: online.Queue})
	}
	if err != nil {
		return err
	}
	id, err := c.Await(ctx)
	table := c.Watch(id)
	defer table.Close()
	for err == nil {
		var u online.Update
		if u, err = table.Next(ctx); err == nil && u.View.ToMove() {
			err = c.Move(ctx, &u, bot.Greedy.Choose(u.View, 1))
		}
	}
	return err
}

func TestARankedMatchInTheTerminal(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	finished := make(chan error, 1)
	go func() { finished <- opponent(ctx, address) }()

	ada := newDevice(t)
	ada.run("join " + address + " --name Ada")
	r := ada.try("hint\nauto\n"+strings.Repeat("pass\nyes\n", 50), "phalanx play --server "+address)
	if err := <-finished; r.exit != exitOK || !errors.Is(err, io.EOF) {
		t.Fatalf("%+v; the opponent: %v", r, err)
	}
	wantInOrder(t, r.out, "Match 1, ranked", "You have 4", "There are no hints", "Turn ", "Bede wins", "Ada is rated 1338? (-162)", "Replay  ")
	_, code, _ := strings.Cut(r.out, "Replay  ")
	wantInOrder(t, newDevice(t).try("", "phalanx play --watch 1 --server "+address).out, "Match 1, ranked", "Bede wins", code)
	wantInOrder(t, ada.run("ladder phalanx"), "Bede", "1662?", "2 (you)", "Ada")
	wantInOrder(t, ada.run("tables"), "No table is open")
}

func TestBadOnlineInputExits2WithItsCause(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	site := httptest.NewServer(http.NotFoundHandler())
	defer site.Close()
	for line, cause := range map[string]string{
		"phalanx play --invite":                      "--invite needs --server",
		"phalanx play --server %s --seed 1":          "--seed is for offline play",
		"phalanx play --server %s --life 30":         "add --open or --invite",
		"phalanx play --server %s --open --join A":   "can't be used together",
		"phalanx play --server %s --join ABCD-EFGH":  "no table has that code",
		"phalanx play --server %s --watch 7":         "there is no such match",
		"online join %s --code ABC":                  "a link code has 10 characters",
		"online join %s --name 王":                    "the game cannot draw",
		"online fight --server %s":                   "not signed in",
		"online join " + site.URL:                    "not the address of a Throne server",
		"online join " + "https" + address[4:] + "/": "put http:// before its address",
	} {
		if strings.Contains(line, "%s") {
			line = fmt.Sprintf(line, address)
		}
		newDevice(t).refuses(line, cause)
	}
}
