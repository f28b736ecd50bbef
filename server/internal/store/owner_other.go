//go:build !unix

package store

// inheritOwner has nothing to do where a file takes its folder's permissions.
func inheritOwner(string, string) {}
