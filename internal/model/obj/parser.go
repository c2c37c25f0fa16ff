package obj

import (
	"slices"
	"strconv"
	"strings"
)

// reference is a name and the line that first asks for it.
type reference struct {
	name string
	at   place
}

// usage is a material that has faces.
type usage struct {
	reference
	triangles int
	hasUV     bool
}

// parser gathers the statements of an OBJ.
type parser struct {
	file      string
	geometry  geometry
	triangles int
	libraries []reference
	usages    []usage
	warnings  []Problem

	partByName map[string]int
	material   []byte // a buffer, as some exporters repeat usemtl for every face
	materialAt place
	part       int // the material's index in usages, or -1 until a face uses it
	group      uint32
}

func newParser(file string) *parser {
	return &parser{file: file, partByName: map[string]int{}, materialAt: place{file: file}, part: -1}
}

func (p *parser) statement(at place, text string) error {
	keyword, rest := nextWord(text)
	switch keyword {
	case "v":
		position, count, err := readNumbers(at, keyword, rest, 3)
		if count >= 6 {
			p.warnOnce(at, VertexColors, "")
		}
		p.geometry.positions.add(position)
		return err
	case "vt":
		uv, _, err := readNumbers(at, keyword, rest, 1)
		p.geometry.uvs.add([2]float32{float32(uv.x), float32(1 - uv.y)})
		return err
	case "vn":
		normal, _, err := readNumbers(at, keyword, rest, 3)
		p.geometry.normals.add(normal.unit().narrow())
		return err
	case "f", "fo":
		return p.readFace(at, rest)
	case "s":
		p.group = smoothingGroup(rest)
	case "usemtl":
		p.material = append(p.material[:0], materialName(rest)...)
		p.materialAt, p.part = at, -1
	case "mtllib":
		p.wantLibraries(at, rest)
	case "o", "g", "l", "p", "vp", "mg", "cstype", "deg", "bmat", "step", "curv", "curv2", "surf",
		"parm", "trim", "hole", "scrv", "sp", "end", "con", "ctech", "stech", "bevel", "c_interp",
		"d_interp", "lod", "maplib", "usemap", "shadow_obj", "trace_obj":
		// Valid, but nothing that a triangle mesh shows.
	default:
		p.warnOnce(at, UnknownStatement, keyword)
	}
	return nil
}

// smoothingGroup returns 0 for flat shading.
func smoothingGroup(text string) uint32 {
	word, _ := nextValue(text)
	if strings.EqualFold(word, "on") {
		return 1
	}
	if word == "" || !isDigit(word[0]) {
		return 0
	}
	group, _ := strconv.ParseUint(word, 10, 32) // 0 if malformed, the largest if too large
	return uint32(group)
}

// maxLibraries bounds the fetches that one file can ask of the page.
const maxLibraries = 256

func (p *parser) wantLibraries(at place, text string) {
	for _, name := range libraryPaths(text) {
		known := func(wanted reference) bool { return wanted.name == name }
		if len(p.libraries) < maxLibraries && !slices.ContainsFunc(p.libraries, known) {
			p.libraries = append(p.libraries, reference{name, at})
		}
	}
}

// usePart finds or starts the part of the current material.
func (p *parser) usePart() error {
	part, known := p.partByName[string(p.material)]
	if !known {
		if part = len(p.usages); part == MaxMaterials {
			return p.materialAt.problem(TooManyMaterials, strconv.Itoa(MaxMaterials))
		}
		name := string(p.material)
		p.partByName[name] = part
		p.usages = append(p.usages, usage{reference: reference{name, p.materialAt}})
	}
	p.part = part
	return nil
}

func (p *parser) warnOnce(at place, code, detail string) {
	for index := range p.warnings {
		if p.warnings[index].Code == code {
			return
		}
	}
	p.warnings = append(p.warnings, *at.problem(code, detail))
}
