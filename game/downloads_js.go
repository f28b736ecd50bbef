package game

import "errors"

// A page has no folders, and its download no room for the library that finds them.
func downloadsFolder() (string, error) { return "", errors.ErrUnsupported }
