//go:build darwin && !ios

package clipboard

func read() (string, error) { return pbpaste() }

func write(text string) error { return pbcopy(text) }
