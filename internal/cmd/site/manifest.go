package main

import (
	"bytes"
	"encoding/json"
	"os"
)

// distManifest is the root's package.json as seen from inside dist/, so that the
// built folder can be packed or installed by itself, with no Go.
func distManifest() ([]byte, error) {
	root, err := os.ReadFile("package.json")
	if err != nil {
		return nil, err
	}
	// Raw values keep the order of the conditions in "exports", which matters.
	var manifest map[string]json.RawMessage
	if err := json.Unmarshal(bytes.ReplaceAll(root, []byte("dist/"), nil), &manifest); err != nil {
		return nil, err
	}
	delete(manifest, "scripts")
	text, err := json.MarshalIndent(manifest, "", "  ")
	return append(text, '\n'), err
}
