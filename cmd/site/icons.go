package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"throne/scenes"
)

// croppedCrown keeps the crown inside the circle that every launcher leaves.
const croppedCrown = 0.75

func icons() (site, error) {
	files := site{}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, icon := range map[string]image.Image{
		"icon-180.png":      icon(180, 1),
		"icon-192.png":      icon(192, 1),
		"icon-512.png":      icon(512, 1),
		"icon-maskable.png": icon(512, croppedCrown),
	} {
		var file bytes.Buffer
		if err := encoder.Encode(&file, icon); err != nil {
			return nil, err
		}
		files[name] = file.Bytes()
	}
	return files, nil
}

func icon(side int, crownScale float64) image.Image {
	rays, crown := scenes.AppIcon(side, crownScale)
	draw.Draw(rays, rays.Rect, crown, image.Point{}, draw.Over)
	return rays
}
