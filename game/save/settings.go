package save

import "slices"

// MaxVolume is the top of each volume's scale.
const MaxVolume = 10

// The values that a setting can take, the default first.
var (
	Speeds    = []int{1, 2, 4}
	TextSizes = []int{100, 125, 150}
	FrameCaps = []int{0, 60, 30}
)

// Settings is the player's preferences.
type Settings struct {
	// Speed is the arena's last speed.
	Speed         int  `json:"speed"`
	Effects       int  `json:"effects"`
	Music         int  `json:"music"`
	Muted         bool `json:"muted"`
	Fullscreen    bool `json:"fullscreen"`
	ReducedMotion bool `json:"reduced_motion"`
	// TextSize is a percentage.
	TextSize int `json:"text_size"`
	// FrameCap is the most frames drawn in a second, or 0 for the display's rate.
	FrameCap int `json:"frame_cap"`
}

// DefaultSettings returns a new player's preferences.
func DefaultSettings() Settings {
	return Settings{Speed: Speeds[0], Effects: 8, Music: 6, TextSize: TextSizes[0], FrameCap: FrameCaps[0]}
}

// mended returns s with anything out of range put right. A preference is never
// worth calling a profile damaged for.
func (s Settings) mended() Settings {
	oneOf := func(value int, choices []int) int { return choices[max(0, slices.Index(choices, value))] }
	s.Speed, s.TextSize, s.FrameCap = oneOf(s.Speed, Speeds), oneOf(s.TextSize, TextSizes), oneOf(s.FrameCap, FrameCaps)
	s.Effects, s.Music = min(max(s.Effects, 0), MaxVolume), min(max(s.Music, 0), MaxVolume)
	return s
}
