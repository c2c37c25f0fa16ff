// Package obj reads Wavefront OBJ and MTL text, as exporters write it.
package obj

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/model"
)

// Read is the model.Reader of an OBJ.
func Read(job *model.Job, file int) *model.Draft {
	p := &parser{job: job, file: file, partByName: map[string]int{}, materialAt: job.PlaceOf(file), part: -1}
	p.lines.statement, p.TwoSided = p.statement, true
	job.Phase(0.9*model.ReadEnd, job.Files[file].Size)
	job.Check(readLines(job, file, &p.lines))
	switch {
	case p.Triangles > 0:
	case p.Positions.Length == 0 && p.definesMaterial:
		job.Refuse(job.PlaceOf(file), model.MaterialLibrary, "")
	case p.Positions.Length == 0 && slices.Contains(p.warned, model.UnknownStatement):
		job.RefuseUnknownFormat(file)
	default:
		return &p.Draft
	}
	p.checkIndices(job)
	p.convertColors()
	newPalette(p).paint()
	return &p.Draft
}

// usage is a material that has faces, and the line that first asks for it.
type usage struct {
	name  string
	at    model.Place
	hasUV bool
}

// parser gathers the statements of an OBJ.
type parser struct {
	model.Draft
	job       *model.Job
	file      int
	lines     lineReader
	libraries []model.Reference
	usages    []usage // one for each of the draft's materials
	warned    []string

	// colors are as written, since only the whole file shows their scale.
	colors          model.List[[3]float32]
	brightest       float32
	definesMaterial bool

	partByName map[string]int
	material   []byte // a buffer, as some exporters repeat usemtl for every face
	materialAt model.Place
	part       int // the material's index in usages, or -1 until a face uses it
	group      uint32
}

func (p *parser) statement(at model.Place, text string) *model.Problem {
	keyword, rest := nextWord(text)
	var values numbers
	switch keyword {
	case "v":
		count, problem := values.read(at, keyword, rest, 3)
		if count >= 6 {
			p.addColor(values.vector(3).Float32())
		}
		p.Positions.Add(values.vector(0))
		return problem
	case "vt":
		_, problem := values.read(at, keyword, rest, 1)
		p.UVs.Add([2]float32{float32(values[0]), float32(1 - values[1])})
		return problem
	case "vn":
		// Exporters print nan for a face of no area. A zero is computed afresh.
		if _, problem := values.read(at, keyword, rest, 3); problem != nil {
			values = numbers{}
		}
		p.Normals.Add(values.vector(0).Unit().Float32())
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
		p.definesMaterial = p.definesMaterial || keyword == "newmtl"
		p.warnOnce(at, model.UnknownStatement, keyword)
	}
	return nil
}

// unset marks a position that has no colour, among some that do.
var unset = [3]float32{-1, -1, -1}

func (p *parser) addColor(color [3]float32) {
	for p.colors.Length < p.Positions.Length {
		p.colors.Add(unset)
	}
	p.colors.Add(color)
	p.brightest = max(p.brightest, color[0], color[1], color[2])
}

// convertColors takes colours from 0 to 1 or, as scanners write them, to 255.
func (p *parser) convertColors() {
	scale := float32(255)
	if p.brightest >= 2 {
		scale = 1
	}
	for index := range p.colors.Length {
		color := model.Opaque
		if written := p.colors.At(index); *written != unset {
			for channel, value := range written {
				color[channel] = uint8(min(max(value*scale, 0), 255) + 0.5)
			}
		}
		p.Colors.Add(color)
		p.job.Advance(0, 4)
	}
	p.colors = model.List[[3]float32]{}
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

func (p *parser) wantLibraries(at model.Place, text string) {
	for _, name := range libraryPaths(text) {
		known := func(wanted model.Reference) bool { return wanted.Path == name }
		if len(p.libraries) < maxLibraries && !slices.ContainsFunc(p.libraries, known) {
			p.checkName(at, name)
			p.libraries = append(p.libraries, model.Reference{Path: name, From: p.file, At: at})
		}
	}
}

// usePart finds or starts the part of the current material.
func (p *parser) usePart() *model.Problem {
	part, known := p.partByName[string(p.material)]
	if !known {
		if problem := p.AddMaterial(p.materialAt); problem != nil {
			return problem
		}
		name := string(p.material)
		p.checkName(p.materialAt, name)
		part = len(p.usages)
		p.partByName[name] = part
		p.usages = append(p.usages, usage{name: name, at: p.materialAt})
	}
	p.part = part
	return nil
}

// checkName warns of bytes that the decoder could not read. Two such names may
// come out alike, and neither will match a file.
func (p *parser) checkName(at model.Place, name string) {
	if strings.Contains(name, "\uFFFD") {
		p.warnOnce(at, model.WrongEncoding, strings.ToUpper(p.job.Encoding))
	}
}

func (p *parser) warnOnce(at model.Place, code, detail string) {
	if !slices.Contains(p.warned, code) {
		p.warned = append(p.warned, code)
		p.job.Warn(at, code, detail)
	}
}
