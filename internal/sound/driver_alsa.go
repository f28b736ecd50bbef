//go:build linux && !android

package sound

import "github.com/ebitengine/purego"

// silenceDriver stops ALSA printing a screenful of errors when there is no card.
func silenceDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler is variadic, which a Go callback cannot be. This function of
	// ALSA's own reads no arguments and does nothing but return a constant.
	if ignore, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
