package home

// ReopensGame reports that a server's games are opened again from here, and never alone.
func (*Screen) ReopensGame() bool { return true }
