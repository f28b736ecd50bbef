package outline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Problem is something wrong with a file.
type Problem struct {
	File string `json:"file"`
	// Line and Column count from 1, and are 0 for the file as a whole.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
}

// Problems is the error of a file that cannot be used, in the file's order.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Summary returns the first problem and a count of the rest, or nothing if there are none.
func (ps Problems) Summary() string {
	switch len(ps) {
	case 0:
		return ""
	case 1:
		return ps[0].String()
	}
	return fmt.Sprintf("%s (and %d more)", ps[0], len(ps)-1)
}

// Problems returns the faults of a file of that name.
func (r *Report) Problems(name string) (problems Problems) {
	for _, f := range r.Faults {
		problems = append(problems, Problem{name, f.Line, f.Column, f.Message})
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	if r.Full() {
		problems = append(problems, Problem{File: name, Message: fmt.Sprintf("checking stopped after %d problems", MostFaults)})
	}
	return problems
}

// Warnings returns the warnings about a file of that name.
func (r *Report) Warnings(name string) Problems {
	return (&Report{Faults: r.warnings}).Problems(name)
}
