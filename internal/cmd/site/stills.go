package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// The part of web/assets.js that finds the stills. The query keeps a new script from getting an old still.
const (
	stillsBeside = `
export const stillAddress = (name) => new URL('stills/' + name + '?v=' + version, import.meta.url);`
	noStills = `
export const stillAddress = () => undefined;`
)

// readStills gives the images that `make stills` has drawn, by file name.
func readStills() (map[string][]byte, error) {
	paths, err := filepath.Glob("web/experiments/stills/*.webp")
	if err != nil {
		return nil, err
	}
	stills := map[string][]byte{}
	for _, path := range paths {
		if stills[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return stills, nil
}

// stillsToBundle gives each still a new URL of its own, for bundlers to find. Vite would
// otherwise put the small ones into the script, where every reader pays for them.
func (s *site) stillsToBundle() string {
	addresses := ""
	for _, name := range slices.Sorted(maps.Keys(s.stills)) {
		addresses += fmt.Sprintf("%q: () => new URL(%q, import.meta.url),", name, "./stills/"+name+"?no-inline")
	}
	return "\nconst stills = {" + addresses + "};\nexport const stillAddress = (name) => stills[name]();"
}
