package obj

import (
	"slices"
)

var (
	white = [3]float32{1, 1, 1}
	grey  = [3]float32{0.8, 0.8, 0.8}
)

// darkest is the least Kd that is believed beside a map. Below it the exporter
// means "the map is the colour", and multiplying would give a black model.
const darkest = 0.05

// palette matches what an OBJ asks for with the libraries and images at hand.
type palette struct {
	file      string
	usages    []usage
	defined   []*material // of every library in use
	materials []*material // one per usage; blank if it was not found
	warnings  []Problem
}

func newPalette(parsed *parser, given []*library) *palette {
	p := &palette{file: parsed.file, usages: parsed.usages}
	libraries := p.chooseLibraries(parsed.libraries, given)
	for _, library := range libraries {
		p.defined = append(p.defined, library.materials...)
	}
	exact, loose := map[string]*material{}, map[string]*material{}
	for _, material := range slices.Backward(p.defined) { // so that the first definition wins
		exact[material.name] = material
		loose[looseKey(material.name)] = material
	}
	// With no library at all, its own warning covers every material.
	explained := len(libraries) == 0 && len(parsed.libraries) > 0
	for _, usage := range p.usages {
		found := exact[usage.name]
		if found == nil {
			found = loose[looseKey(usage.name)]
		}
		if found == nil {
			found = &material{}
			// Blender writes "(null)" for faces that have no material.
			if !explained && usage.name != "" && usage.name != "(null)" {
				p.warn(usage.at, MissingMaterial, usage.name)
			}
		}
		p.materials = append(p.materials, found)
	}
	return p
}

func (p *palette) warn(at place, code, detail string) {
	p.warnings = append(p.warnings, *at.problem(code, detail))
}

// chooseLibraries returns the libraries that the OBJ names. People rename an
// OBJ and its MTL without editing mtllib, so one spare stands in for a miss.
func (p *palette) chooseLibraries(wanted []reference, given []*library) []*library {
	var names []string
	for _, library := range given {
		names = append(names, library.name)
	}
	files := newFileIndex(names)
	var chosen, spare []*library
	var missing []reference
	for _, want := range wanted {
		if index, found := files.find(want.name); !found {
			missing = append(missing, want)
		} else if !slices.Contains(chosen, given[index]) {
			chosen = append(chosen, given[index])
		}
	}
	for _, library := range given {
		if !slices.Contains(chosen, library) {
			spare = append(spare, library)
		}
	}
	if len(spare) == 1 && (len(missing) > 0 || len(wanted) == 0) {
		at := place{file: p.file}
		if len(missing) > 0 {
			at, missing = missing[0].at, missing[1:]
		}
		p.warn(at, OtherLibrary, spare[0].name)
		chosen = append(chosen, spare[0])
	}
	for _, want := range missing {
		p.warn(want.at, MissingLibrary, want.name)
	}
	return chosen
}

func (p *palette) imagePaths() []string {
	var paths []string
	seen := map[string]bool{"": true}
	add := func(path string) {
		if !seen[path] {
			seen[path] = true
			paths = append(paths, path)
		}
	}
	for _, material := range p.materials {
		add(material.colorMap.name)
	}
	if len(paths) > 0 {
		return paths
	}
	for _, material := range p.materials {
		for _, path := range material.otherMaps {
			add(path)
		}
	}
	return paths
}

// parts gives each used material its run of indices, colour and image.
func (p *palette) parts(images []string) []Part {
	images = slices.Compact(slices.Clone(images))
	files := newFileIndex(images)
	takesLoneImage := p.loneImageRule(images)
	parts := make([]Part, len(p.usages))
	first := 0
	for index, usage := range p.usages {
		material := p.materials[index]
		image, lone := "", takesLoneImage(material)
		if wanted := material.colorMap; wanted.name != "" {
			if found, ok := files.find(wanted.name); ok {
				image = images[found]
			} else {
				p.warn(wanted.at, MissingImage, wanted.name)
			}
		}
		if lone {
			image = images[0]
		}
		if image != "" && !usage.hasUV {
			// The whole part would take the colour of one corner texel.
			p.warn(usage.at, NoUV, image)
			image = ""
		}
		color := material.shownColor(image != "")
		if lone && image != "" {
			p.warn(place{file: p.file}, LoneImage, image)
			color = white
		}
		parts[index] = Part{usage.name, first, 3 * usage.triangles, color, image}
		first += 3 * usage.triangles
	}
	return parts
}

// loneImageRule says which materials show an only image that no map_Kd names:
// those that name it in another map; failing that, those whose own image is
// missing; failing that, all.
func (p *palette) loneImageRule(images []string) func(*material) bool {
	isLone := func(path string) bool { return baseKey(path) == baseKey(images[0]) }
	claimsIt := func(m *material) bool { return isLone(m.colorMap.name) }
	if len(images) != 1 || slices.ContainsFunc(p.defined, claimsIt) {
		return func(*material) bool { return false }
	}
	namesIt := func(m *material) bool { return slices.ContainsFunc(m.otherMaps, isLone) }
	if slices.ContainsFunc(p.materials, namesIt) {
		return namesIt
	}
	wantsImage := func(m *material) bool { return m.colorMap.name != "" }
	if slices.ContainsFunc(p.materials, wantsImage) {
		return wantsImage
	}
	return func(*material) bool { return true }
}

func (m *material) shownColor(hasImage bool) [3]float32 {
	dark := slices.Max(m.color[:]) < darkest
	switch {
	case dark && hasImage:
		return white
	case !m.hasColor, dark && m.colorMap.name != "":
		return grey
	}
	return m.color
}
