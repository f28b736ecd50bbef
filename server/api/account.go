package api

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// PlayerID is an account's public number.
type PlayerID int64

// Account is what a player sees of his own account.
type Account struct {
	ID PlayerID `json:"id"`
	// Name is his name at the Phalanx table. His King has its own.
	Name        string `json:"name"`
	Devices     int    `json:"devices"`
	Recoverable bool   `json:"recoverable"` // a recovery code has been made
}

// Naming asks for a name. A new account may leave it out, and is given one.
type Naming struct {
	Name string `json:"name,omitzero"`
}

// Secret is a link code, a recovery code or an invitation.
type Secret struct {
	Code    string `json:"code"`
	Expires Millis `json:"expires,omitzero"`
}

// Claim presents a [Secret]'s code, as it was typed.
type Claim struct {
	Code string `json:"code"`
}

// Token is a device's password. The device makes it up, so that signing up or in
// can be tried again after a lost reply. The server keeps only its hash.
type Token string

// NewToken returns a token of 128 random bits.
func NewToken() Token { return Token(rand.Text()) }

var tokenShape = regexp.MustCompile(`^[A-Za-z0-9_-]{26,128}$`)

// Valid reports whether a server would take the token for a new device.
func (t Token) Valid() bool { return tokenShape.MatchString(string(t)) }

// Key names one request, however often it is sent. It starts with the server's
// time, so that one too old to be remembered can be refused.
type Key string

// NewKey returns a key for a request first sent at now, by the server's clock.
func NewKey(now time.Time) Key { return Key(fmt.Sprintf("%d-%s", now.Unix(), rand.Text()[:16])) }

var keyShape = regexp.MustCompile(`^([1-9][0-9]{9})-[A-Za-z0-9_-]{8,40}$`)

// Check says why a server whose clock reads now cannot take the key.
func (k Key) Check(now time.Time) error {
	parts := keyShape.FindStringSubmatch(string(k))
	if parts == nil {
		return Errorf(Malformed, "the %s header must be the server's Unix time, a hyphen and 8 to 40 random letters or digits", KeyHeader)
	}
	made, _ := strconv.ParseInt(parts[1], 10, 64) // it is ten digits
	if now.Sub(time.Unix(made, 0)).Abs() > KeyLife {
		return Errorf(Stale, "the request is dated more than a day from the server's clock")
	}
	return nil
}

// CodeAlphabet is Crockford's base 32, which leaves out the letters that look like digits.
const CodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// The lengths of the codes, without their hyphens.
const (
	LinkCodeLength     = 10
	InviteCodeLength   = 8
	RecoveryCodeLength = 24
)

// CleanCode returns a code as it was made, however it was typed or pasted.
func CleanCode(typed string) string {
	return strings.Map(func(r rune) rune {
		r = unicode.ToUpper(r)
		switch {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		default:
			return -1
		}
	}, typed)
}

// GroupCode puts hyphens in a clean code, for reading out.
func GroupCode(code string) string {
	size := 4
	if len(code)%size != 0 {
		size = 5
	}
	var groups []string
	for ; len(code) > size; code = code[size:] {
		groups = append(groups, code[:size])
	}
	return strings.Join(append(groups, code), "-")
}
