// Package proof compares Phalanx's combat with a separately written, naive model
// over a declared, finite set of cases.
package proof

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"

	"throne/sim/phalanx/proof/internal/naive"
)

// pinnedDigest is the SHA-256 of the game's result for every case, in order.
const pinnedDigest = "9828369af815bb17f60c5e9099906dafebcb9f1cb119410208e7b6560b511cb8"

// Sums are totals over the cases of a family.
type Sums struct {
	Cases int64 `json:"cases"`
	// Damage is what was left of it at the end, or what came to the player.
	Damage int64 `json:"damage"`
	// Left is the HP of the defending cards or, for an empty column, the life.
	Left      int64 `json:"left"`
	Destroyed int64 `json:"destroyed"`
}

// Family is the result for one kind of case.
type Family struct {
	Name string `json:"name"`
	Sums
	// Declared holds the totals of the original engine's results.
	Declared Sums `json:"declared"`
}

// Report is the result of a proof.
type Report struct {
	Cases      int64    `json:"cases"`
	Mismatches int64    `json:"mismatches"`
	Digest     string   `json:"digest"`
	Families   []Family `json:"families"`

	firstMismatch string
}

// Err returns the first way in which the proof failed, if it did.
func (r *Report) Err() error {
	if r.Mismatches > 0 {
		return fmt.Errorf("%d cases do not match; the first is %s", r.Mismatches, r.firstMismatch)
	}
	for _, f := range r.Families {
		if f.Sums != f.Declared {
			return fmt.Errorf("%q adds up to %+v, and should to %+v", f.Name, f.Sums, f.Declared)
		}
	}
	if r.Digest != pinnedDigest {
		return errors.New("the digest should be " + pinnedDigest)
	}
	return nil
}

// Run tries every case.
func Run() *Report {
	hash := sha256.New()
	p := prover{results: bufio.NewWriter(hash)}
	for _, f := range families {
		p.sums = Sums{}
		f.run(&p)
		p.Families = append(p.Families, Family{f.name, p.sums, f.declared})
		p.Cases += p.sums.Cases
	}
	_ = p.results.Flush() // a hash takes every write
	p.Digest = hex.EncodeToString(hash.Sum(nil))
	return &p.Report
}

// prover is a proof under way.
type prover struct {
	Report
	sums    Sums // of the family at hand
	results *bufio.Writer
}

// compare counts one case, given the game's result and the model's.
func (p *prover) compare(got, want naive.Outcome, describe func() string) {
	p.sums.Cases++
	p.sums.Damage += int64(got.Damage)
	p.sums.Left += int64(got.FrontHP + got.BackHP)
	p.sums.Destroyed += int64(got.Destroyed)

	record := append(p.results.AvailableBuffer(), byte(got.Damage), byte(got.FrontHP), byte(got.BackHP), byte(got.Destroyed))
	_, _ = p.results.Write(binary.BigEndian.AppendUint16(record, uint16(got.Life)))
	if got != want {
		p.mismatch(fmt.Sprintf("%s: the game gives %+v, and the model %+v", describe(), got, want))
	}
}

func (p *prover) mismatch(description string) {
	p.Mismatches++
	if p.Mismatches == 1 {
		p.firstMismatch = description
	}
}
