// Package web embeds the page that the browser game runs in. It is apart from the
// other assets so that the game does not carry it.
package web

import "embed"

// Files holds the page. Those that end in .tmpl are templates for cmd/site.
//
//go:embed *.tmpl *.js
var Files embed.FS
