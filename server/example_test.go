package server_test

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"

	"throne/game/online"
	"throne/server"
)

// A program runs a ladder server of its own.
func Example() {
	dir, err := os.MkdirTemp("", "throne")
	check(err)
	defer os.RemoveAll(dir)

	ctx, stop := context.WithCancel(context.Background())
	s, err := server.Open(ctx, server.Config{DB: filepath.Join(dir, "throne.db"), Name: "Our club"})
	check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()

	guest, err := online.New("http://"+listener.Addr().String(), "")
	check(err)
	hello, err := guest.Hello(ctx)
	check(err)
	fmt.Println(hello.Name)

	stop()
	check(<-served)
	check(s.Close())
	// Output: Our club
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
