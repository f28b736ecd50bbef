package online

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"throne/internal/save"
)

const (
	keyringFile   = "servers.json"
	keyringFormat = 1
)

// Membership is a server that this device has joined.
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
}

// Servers returns the memberships, the one last used first.
func (k Keyring) Servers() ([]Membership, error) {
	data, err := k.Storage.Read(keyringFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("your online accounts cannot be read: %w", err)
	}
	var doc keyringDocument
	switch err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &doc); {
	case doc.Format > keyringFormat:
		return nil, fmt.Errorf("%s is from a newer version of Throne", keyringFile)
	case err != nil || doc.Format < 1:
		return nil, fmt.Errorf("%s, which holds your online accounts, is damaged; mend it, or move it away and use your recovery code", keyringFile)
	}
	return doc.Servers, nil
}

// Enter returns a client for a server, and makes it the one last used. If the device
// is new there, it first keeps a new token, which [Client.Register] or [Client.SignIn]
// must then give an account.
func (k Keyring) Enter(address string) (c *Client, isNew bool, err error) {
	if address, err = ParseAddress(address); err != nil {
		return nil, false, err
	}
	m := Membership{address, NewToken()}
	err = k.edit(address, func(known *Membership, others []Membership) []Membership {
		if isNew = known == nil; !isNew {
			m = *known
		}
		return slices.Insert(others, 0, m)
	})
	if err != nil {
		return nil, false, err
	}
	c, err = New(m.Address, m.Token)
	return c, isNew, err
}

// Keep makes a client's token the one for its server, in place of any other. To switch
// to another account, sign a new client in and then keep it.
func (k Keyring) Keep(c *Client) error {
	return k.edit(c.address, func(_ *Membership, others []Membership) []Membership {
		return slices.Insert(others, 0, Membership{c.address, c.token})
	})
}

// Forget drops the token for a server. Without another device or a recovery code, its
// account is lost.
func (k Keyring) Forget(address string) error {
	address, err := ParseAddress(address)
	if err != nil {
		return err
	}
	return k.edit(address, func(_ *Membership, others []Membership) []Membership { return others })
}

// edit never writes over a file that it cannot read.
func (k Keyring) edit(address string, change func(known *Membership, others []Membership) []Membership) error {
	unlock, err := k.Storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	servers, err := k.Servers()
	if err != nil {
		return err
	}
	var known *Membership
	if i := slices.IndexFunc(servers, func(m Membership) bool { return m.Address == address }); i >= 0 {
		known = new(servers[i])
		servers = slices.Delete(servers, i, i+1)
	}
	data, err := json.MarshalIndent(keyringDocument{keyringFormat, change(known, servers)}, "", "  ")
	if err == nil {
		err = k.Storage.Write(keyringFile, data)
	}
	if err != nil {
		return fmt.Errorf("your online account cannot be saved: %w", err)
	}
	return nil
}
