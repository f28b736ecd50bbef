//go:build !js

package online

func onSecurePage() bool { return false }
