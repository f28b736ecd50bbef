package online

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

const maxAddressLength = 512

// ParseAddress returns a server's address in its one spelling, however it was typed or
// pasted. With no scheme it is HTTPS, except on the player's own machine or network.
func ParseAddress(typed string) (string, error) {
	address, err := spellAddress(typed)
	// One that changed each time it was read would lose its token in the keyring.
	if again, _ := spellAddress(address); again != address {
		return "", notAnAddress(typed)
	}
	return address, err
}

func notAnAddress(typed string) error {
	return fmt.Errorf("%.60q is not an address such as throne.example.org", typed)
}

func spellAddress(typed string) (string, error) {
	text := strings.Trim(typed, " \t\r\n\uFEFF<>\"'")
	if text == "" {
		return "", errors.New("enter a server's address, such as throne.example.org")
	}
	schemeless := !strings.Contains(text, "://")
	if schemeless {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Hostname() == "" || len(text) > maxAddressLength:
		return "", notAnAddress(typed)
	case u.Scheme != "http" && u.Scheme != "https":
		return "", fmt.Errorf("a server's address starts with https:// or http://, not %.12s://", u.Scheme)
	case u.User != nil:
		return "", errors.New("a server's address takes no user name or password")
	}
	u.Host = strings.ToLower(u.Host)
	if schemeless && isLocal(u.Hostname()) {
		u.Scheme = "http"
	}
	host := strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u.Scheme + "://" + host + strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "/index.html"), "/"), nil
}

func isLocal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate()
	}
	return host == "localhost" || strings.HasSuffix(host, ".local")
}
