package online

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"throne/internal/plaintext"
	"throne/internal/save"
)

const (
	keyringFile   = "servers.json"
	keyringFormat = 1
)

// Membership is a server that this device has joined. It has no token after signing out.
type Membership struct {
	Address string `json:"address"`
	Token   Token  `json:"token"`
}

// Keyring keeps the player's tokens. It is a file apart from the profile, so that
// exporting or importing a profile never gives an account away.
type Keyring struct{ Storage save.Storage }

type keyringDocument struct {
	Format  int          `json:"format"`
	Servers []Membership `json:"servers"`
	Pending []pending    `json:"pending,omitempty"`
}

// pending is a token that was sent to be enrolled, with no answer so far.
type pending struct {
	Membership
	ByCode bool `json:"by_code,omitzero"`
}

func (k Keyring) read() (keyringDocument, error) {
	var doc keyringDocument
	data, err := k.Storage.Read(keyringFile)
	if errors.Is(err, fs.ErrNotExist) {
		return doc, nil
	}
	if err != nil {
		return doc, fmt.Errorf("your online accounts cannot be read: %w", err)
	}
	text, err := plaintext.Decode(data)
	if err == nil {
		err = json.Unmarshal([]byte(text), &doc)
	}
	if doc.Format > keyringFormat {
		return keyringDocument{}, fmt.Errorf("%s is from a newer version of Throne", keyringFile)
	}
	if err != nil || doc.Format < 1 {
		return keyringDocument{}, fmt.Errorf("%s, which holds your online accounts, is damaged; mend it, or move it away and use your recovery code", keyringFile)
	}
	return doc, nil
}

// Servers returns the memberships that have a token, the one last used first.
func (k Keyring) Servers() ([]Membership, error) {
	known, err := k.Known()
	return slices.DeleteFunc(known, func(m Membership) bool { return m.Token == "" }), err
}

// Known is Servers together with those that the device has signed out of.
func (k Keyring) Known() ([]Membership, error) {
	doc, err := k.read()
	return doc.Servers, err
}

// Keep makes a client's token the one for its server, in place of any other, and that
// server the one last used.
func (k Keyring) Keep(c *Client) error {
	return k.edit(func(doc *keyringDocument) { doc.keep(c) })
}

// DropToken forgets the token for a server, and keeps its address and its place.
// Without another device or a recovery code, its account is lost.
func (k Keyring) DropToken(address string) error {
	address, err := ParseAddress(address)
	if err != nil {
		return err
	}
	return k.edit(func(doc *keyringDocument) {
		if i := doc.find(address); i >= 0 {
			doc.Servers[i].Token = ""
		}
	})
}

// Forget is DropToken that forgets the address too.
func (k Keyring) Forget(address string) error {
	address, err := ParseAddress(address)
	if err != nil {
		return err
	}
	return k.edit(func(doc *keyringDocument) { doc.remove(address) })
}

func (doc *keyringDocument) find(address string) int {
	return slices.IndexFunc(doc.Servers, func(m Membership) bool { return m.Address == address })
}

func (doc *keyringDocument) remove(address string) {
	if i := doc.find(address); i >= 0 {
		doc.Servers = slices.Delete(doc.Servers, i, i+1)
	}
}

func (doc *keyringDocument) keep(c *Client) {
	doc.remove(c.address)
	doc.Servers = slices.Insert(doc.Servers, 0, Membership{c.address, c.token})
}

// edit never writes over a file that it cannot read.
func (k Keyring) edit(change func(*keyringDocument)) error {
	unlock, err := k.Storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	doc, err := k.read()
	if err != nil {
		return err
	}
	doc.Format = keyringFormat
	change(&doc)
	data, err := json.MarshalIndent(doc, "", "  ")
	if err == nil {
		err = k.Storage.Write(keyringFile, data)
	}
	if err != nil {
		return fmt.Errorf("your online account cannot be saved: %w", err)
	}
	return nil
}
