package online

import "throne/scenes/internal/nav"

// The sample server needs net/http, which a browser does without.
var samples func() []nav.Sample
