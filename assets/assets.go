// Package assets embeds the game's fonts and illustration.
package assets

import "embed"

// Files holds the folders "art" (SVG) and "fonts" (TrueType, with licences).
//
//go:embed art fonts
var Files embed.FS
