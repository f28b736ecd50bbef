// Package assets embeds the game's fonts, illustration and licence texts.
package assets

import "embed"

// Files holds the folders "art" (SVG), "fonts" (TrueType) and "licences".
//
//go:embed art fonts licences
var Files embed.FS
