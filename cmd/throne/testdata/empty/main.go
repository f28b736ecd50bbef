// Empty is the least Ebitengine program whose first frame can be seen. Then it rests.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{ filled *ebiten.Image }

func (*empty) Update() error              { return nil }
func (*empty) Layout(w, h int) (int, int) { return w, h }

func (e *empty) Draw(screen *ebiten.Image) {
	if screen != e.filled {
		screen.Fill(color.White)
		e.filled = screen
	}
}

func main() {
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetScreenClearedEveryFrame(false)
	log.Fatal(ebiten.RunGame(new(empty)))
}
