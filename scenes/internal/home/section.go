// Package home joins the screens that belong to no mode.
package home

import (
	"throne/scenes/internal/home/chronicle"
	"throne/scenes/internal/home/library"
	"throne/scenes/internal/home/settings"
	"throne/scenes/internal/home/title"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/stream"
	"throne/scenes/internal/ui"
)

// Section is the pages that the title leads to, but for those with a section of their own.
var Section = nav.Section{Start: start, Samples: samples, Rows: []nav.Row{
	nav.Plain[*settings.Screen]("settings", settings.Open),
	nav.Plain[*settings.Licences]("licences", settings.OpenLicences),
	nav.Plain[*library.Screen]("library", library.Open),
	nav.Plain[*chronicle.Screen]("chronicle", chronicle.Open),
}}

func start(app *nav.App) { app.OpenSettings = app.Pusher("settings") }

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "splash"},
		{Name: "library", Open: library.Open, Career: sample.Veteran},
		{Name: "chronicle", Open: chronicle.Open, Career: sample.Veteran},
	}
}

// Title returns the screen that is beneath all others.
func Title(app *nav.App) ui.Screen {
	return title.New(app, func() { app.Push(stream.Lobby(app)) })
}
