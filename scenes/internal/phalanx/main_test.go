package phalanx_test

import (
	"testing"

	"throne/scenes/internal/drive"
)

func TestMain(m *testing.M) { drive.Main(m) }
