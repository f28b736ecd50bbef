// Package must is for the steps that set a test up, and cannot fail if it is sound.
package must

// Do panics on an error.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns a value, or panics on the error that came with it.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}
