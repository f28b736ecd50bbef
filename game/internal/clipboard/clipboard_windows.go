package clipboard

import "github.com/atotto/clipboard"

func read() (string, error) { return emptyIfNoText(clipboard.ReadAll()) }

func write(text string) error { return clipboard.WriteAll(text) }
