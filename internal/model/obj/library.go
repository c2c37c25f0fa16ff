package obj

import "strings"

// library is an MTL file.
type library struct {
	name      string
	materials []*material
}

// material is what the Lab can show of a newmtl block.
type material struct {
	name      string
	color     [3]float32
	hasColor  bool
	colorMap  reference // of map_Kd; the name is "" if there is none
	otherMaps []string
}

func readLibrary(name, text string) (*library, error) {
	result := &library{name: name}
	lines := lineReader{file: name, statement: result.statement}
	if err := lines.feed(text); err != nil {
		return nil, err
	}
	if err := lines.end(); err != nil {
		return nil, err
	}
	return result, nil
}

// statement leaves alone what is never shown, so a fault there refuses nothing.
func (l *library) statement(at place, text string) error {
	keyword, rest := nextWord(text)
	kind := strings.ToLower(keyword)
	if kind == "newmtl" {
		l.materials = append(l.materials, &material{name: strings.Clone(materialName(rest))})
		return nil
	}
	if kind != "kd" && !isMap(kind) {
		return nil
	}
	if len(l.materials) == 0 {
		return at.problem(OutsideMaterial, keyword)
	}
	current := l.materials[len(l.materials)-1]
	switch kind {
	case "kd":
		return current.readColor(at, keyword, rest)
	case "map_kd":
		current.colorMap = reference{mapPath(rest), at}
	default:
		if path := mapPath(rest); path != "" {
			current.otherMaps = append(current.otherMaps, path)
		}
	}
	return nil
}

// isMap leaves out map_aat, which is a switch and names no image.
func isMap(kind string) bool {
	switch kind {
	case "bump", "disp", "decal", "norm", "refl":
		return true
	}
	return strings.HasPrefix(kind, "map_") && kind != "map_aat"
}

func (m *material) readColor(at place, keyword, text string) error {
	if form, _ := nextWord(text); form == "spectral" || form == "xyz" {
		return nil
	}
	color, count, err := readNumbers(at, keyword, text, 1)
	switch {
	case err != nil:
		return err
	case count == 1:
		color = vector{color.x, color.x, color.x}
	case count == 2:
		return at.problem(TooFewNumbers, keyword)
	}
	for channel, value := range color.narrow() {
		m.color[channel] = min(max(value, 0), 1)
	}
	m.hasColor = true
	return nil
}
