package save

import "encoding/json"

const windowFile = "window.json"

// Window is where a desktop's window was. It is kept apart from the profile, so that
// moving one copy's window does not put another copy behind.
type Window struct {
	// Monitor counts from 0. The rest are in device-independent pixels, from its corner.
	Monitor   int  `json:"monitor"`
	X         int  `json:"x"`
	Y         int  `json:"y"`
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximized bool `json:"maximized,omitempty"`
}

// ReadWindow returns the stored window, or the zero one if none can be read.
func ReadWindow(s Storage) (w Window) {
	data, err := s.Read(windowFile)
	if err != nil || json.Unmarshal(data, &w) != nil {
		return Window{}
	}
	return w
}

// WriteWindow stores w.
func WriteWindow(s Storage, w Window) error {
	return writeJSON(s, windowFile, w)
}
