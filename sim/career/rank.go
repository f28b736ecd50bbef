package career

import "strings"

// Piece is a rank without its division.
type Piece uint8

// The pieces, from the lowest.
const (
	Pawn Piece = iota
	Knight
	Bishop
	Rook
	Queen
	Sovereign
	PieceCount
)

// String returns the piece as a player reads it.
func (p Piece) String() string {
	return [PieceCount]string{"Pawn", "Knight", "Bishop", "Rook", "Queen", "Sovereign"}[p]
}

const (
	divisionTP        = 60
	divisionsPerPiece = 3
)

// Rank is a place on the scale from Pawn III to Sovereign.
type Rank struct {
	Piece Piece
	// Division runs from 3 up to 1. A Sovereign has none, and so 0.
	Division int32
}

// RankAt returns the rank that tp Throne Points hold on the local ladder.
func RankAt(tp int32) Rank {
	divisions := tp / divisionTP
	if piece := divisions / divisionsPerPiece; piece < int32(Sovereign) {
		return Rank{Piece(piece), divisionsPerPiece - divisions%divisionsPerPiece}
	}
	return Rank{Piece: Sovereign}
}

// NextRankAt returns the TP of the next rank above tp, if there is one.
func NextRankAt(tp int32) (int32, bool) {
	return (tp/divisionTP + 1) * divisionTP, RankAt(tp).Piece != Sovereign
}

// String returns the rank as a player reads it, such as "Rook II".
func (r Rank) String() string {
	return strings.TrimSpace(r.Piece.String() + " " + strings.Repeat("I", int(r.Division)))
}

// The least and the most TP that a duel can move.
const (
	MinStake = 12
	MaxStake = 24
)

// stake returns the TP that the winner gains and the loser drops.
func stake(winnerTP, loserTP int32) int32 {
	return min(max(18+(loserTP-winnerTP)/20, MinStake), MaxStake)
}
