// Package browser runs the game in a web page. docs/browser.md describes it.
package browser
