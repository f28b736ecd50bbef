package video

import (
	"context"
	"fmt"
	"image"
)

func survey(context.Context) Support { return Support{} }

// Check says why a format cannot be written and what to do about it, or returns nil.
func (Support) Check(f Format) error {
	if f == GIF || f == PNG {
		return nil
	}
	return fmt.Errorf("%s cannot be made in a browser; open this replay in the desktop game, or choose GIF or PNG", f)
}

func (f Format) openLarge(context.Context, Output, image.Point) (encoder, error) {
	return nil, Support{}.Check(f)
}
