package obj

import (
	"maps"
	"strings"

	"instancinglab/internal/model"
)

// mostOtherMaps is more than a material has kinds of map.
const mostOtherMaps = 24

// material is what the Lab can show of a newmtl block.
type material struct {
	color    [3]float32
	hasColor bool
	// colorMap is map_Kd, and maskMap is map_d.
	colorMap, maskMap placedMap
	otherMaps         []model.Reference
}

// placedMap is a map and the statement that names it.
type placedMap struct {
	imageMap
	reference model.Reference
}

// library gathers from MTL files the materials that faces use. It passes over
// the rest, so a library of any size takes no memory.
type library struct {
	parser *parser
	// exact has a key for each name in use, and loose for each one's looseKey.
	// The first definition wins.
	exact, loose map[string]*material
	// lone is the name of the only image at hand, if there is just one, and
	// loneClaimed says whether any material has a use for it.
	lone        string
	loneClaimed bool

	file    int
	begun   bool
	current *material // nil in a block that is passed over
}

func newLibrary(parsed *parser) *library {
	l := &library{parser: parsed, exact: map[string]*material{}, loose: map[string]*material{}}
	for _, usage := range parsed.usages {
		l.exact[usage.name], l.loose[looseKey(usage.name)] = nil, nil
	}
	if images := parsed.job.Images(); len(images) == 1 {
		l.lone = parsed.job.Files[images[0]].Name
	}
	return l
}

func (l *library) read(file int) *model.Problem {
	l.file, l.begun, l.current = file, false, nil
	return readLines(l.parser.job, file, &lineReader{statement: l.statement})
}

// find returns nil for a material that no file defines.
func (l *library) find(name string) *material {
	if found := l.exact[name]; found != nil {
		return found
	}
	return l.loose[looseKey(name)]
}

// statement leaves alone what is never shown, so a fault there refuses nothing.
func (l *library) statement(at model.Place, text string) *model.Problem {
	keyword, rest := nextWord(text)
	kind := strings.ToLower(keyword)
	switch {
	case kind == "newmtl":
		l.begin(at, materialName(rest))
	case kind != "kd" && !isMap(kind):
	case !l.begun:
		return at.Problem(model.OutsideMaterial, keyword)
	case kind != "kd":
		l.addMap(at, kind, rest)
	case l.current != nil:
		return l.current.readColor(at, keyword, rest)
	}
	return nil
}

func (l *library) begin(at model.Place, name string) {
	l.parser.checkName(at, name)
	l.begun, l.current = true, nil
	define := func(materials map[string]*material, key string) {
		if earlier, wanted := materials[key]; wanted && earlier == nil {
			if l.current == nil {
				l.current = &material{}
			}
			materials[strings.Clone(key)] = l.current
		}
	}
	define(l.exact, name)
	define(l.loose, looseKey(name))
}

func (l *library) addMap(at model.Place, kind, text string) {
	if l.current == nil && (l.lone == "" || l.loneClaimed) {
		return
	}
	placed := placedMap{imageMap: readMap(text)}
	placed.reference = model.Reference{Path: placed.path, From: l.file, At: at}
	if kind == "map_kd" || kind == "map_d" {
		l.loneClaimed = l.loneClaimed || l.lone != "" && model.SameName(placed.path, l.lone)
	}
	if l.current == nil || placed.path == "" {
		return
	}
	l.parser.checkName(at, placed.path)
	switch {
	case kind == "map_kd":
		l.current.colorMap = placed
	case kind == "map_d":
		l.current.maskMap = placed
	case len(l.current.otherMaps) < mostOtherMaps:
		l.current.otherMaps = append(l.current.otherMaps, placed.reference)
	}
}

// isMap leaves out map_aat, which is a switch and names no image.
func isMap(kind string) bool {
	switch kind {
	case "bump", "disp", "decal", "norm", "refl":
		return true
	}
	return strings.HasPrefix(kind, "map_") && kind != "map_aat"
}

func (m *material) readColor(at model.Place, keyword, text string) *model.Problem {
	if form, _ := nextWord(text); form == "spectral" || form == "xyz" {
		return nil
	}
	var color numbers
	switch count, problem := color.read(at, keyword, text, 1); {
	case problem != nil:
		return problem
	case count == 1:
		color[1], color[2] = color[0], color[0]
	case count == 2:
		return at.Problem(model.TooFewNumbers, keyword)
	}
	for channel, value := range color.vector(0).Float32() {
		m.color[channel] = min(max(value, 0), 1)
	}
	m.hasColor = true
	return nil
}

// copy can take the library's place if the next file proves faulty.
func (l *library) copy() *library {
	other := *l
	other.exact, other.loose = maps.Clone(l.exact), maps.Clone(l.loose)
	return &other
}
