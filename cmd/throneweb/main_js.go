// Throneweb is the game as WebAssembly. cmd/site wraps it in a page.
package main

import (
	"log"
	"math/rand/v2"

	"throne/internal/host/browser"
	"throne/scenes"
	"throne/sim/dice"
)

func main() {
	host := browser.NewHost()
	log.Fatal(host.Run(scenes.Follow(host, dice.Seed(rand.Uint64()), browser.TakeTrail())))
}
