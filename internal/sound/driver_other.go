//go:build !linux || android

package sound

// silenceDriver has nothing to do: only ALSA prints its errors.
func silenceDriver() {}
