package online_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"throne/game/online"
	"throne/server"
	"throne/sim/career"
)

// A player registers, forges a King and fights a ranked duel.
func Example() {
	address, stop := startServer()
	defer stop()
	ctx := context.Background()

	// The token is this device's key to the account, so a real program stores it first.
	client := orPanic(online.New(address, online.NewToken()))
	account := orPanic(client.Register(ctx, "Bede"))
	orPanic(client.Do(ctx, career.Forge{}))
	orPanic(client.Do(ctx, career.Crown{Name: "Aldric"}))
	outcome := orPanic(client.Do(ctx, career.Fight{}))
	fmt.Println(account.Name, "fought as", outcome.Bout.Sides[0].King.Name)
	// Output: Bede fought as Aldric
}

func startServer() (address string, stop func()) {
	dir := orPanic(os.MkdirTemp("", "throne"))
	ctx, cancel := context.WithCancel(context.Background())
	s := orPanic(server.Open(ctx, server.Config{DB: filepath.Join(dir, "throne.db")}))
	listener := orPanic(net.Listen("tcp", "127.0.0.1:0"))
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	return "http://" + listener.Addr().String(), func() {
		cancel()
		<-served
		s.Close()
		os.RemoveAll(dir)
	}
}

func orPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
