// Package obj reads Wavefront OBJ and MTL text, as exporters write it, into an
// indexed mesh with one part per material.
//
// It is made for a browser's main thread: text arrives in pieces through
// [Loader.Feed], and the mesh is built in short slices by [Loader.Step].
package obj

import (
	"errors"
	"strconv"
)

// Limits past which a model is refused.
const (
	// MaxBytes caps all OBJ text, and any one file.
	MaxBytes = 100 << 20
	// MaxTriangles caps the triangles of a model, after faces are split.
	MaxTriangles = 2_000_000
	// MaxCorners caps one face, because splitting it can take quadratic time.
	MaxCorners = 4096
	// MaxMaterials caps the materials that faces use, each of which is a draw.
	MaxMaterials = 1024
	// MaxLineBytes caps one statement, which is held whole while it is read.
	MaxLineBytes = 4 << 20
)

// Model is a mesh ready to upload.
type Model struct {
	// Vertices interleaves position xyz, unit normal xyz and uv. Positions are
	// centred on their bounding box, the farthest at distance 1. The v is
	// flipped, so an image uploaded top row first is the right way up.
	Vertices []float32
	// Indices lists triangles, grouped by part.
	Indices []uint32
	// Parts has one entry per material used, in order of first use.
	Parts    []Part
	Warnings []Problem
}

// Part is the run of triangles that share a material: one draw.
type Part struct {
	Material     string
	First, Count int        // in indices
	Color        [3]float32 // multiplies the image, if there is one
	Image        string     // the name given to AddImage, or ""
}

// Loader reads one model. Its refusals are of type *Problem.
type Loader struct {
	name      string
	fedBytes  int
	ended     bool
	lines     lineReader
	parser    *parser
	libraries []*library
	images    []string
	builder   *builder
	model     *Model
	err       error
}

var errEnded = errors.New("obj: Feed called after Libraries, Images or Step")

// NewLoader returns a Loader for the OBJ of that name, which problems quote.
func NewLoader(objName string) *Loader {
	parser := newParser(objName)
	return &Loader{
		name:   objName,
		parser: parser,
		lines:  lineReader{file: objName, statement: parser.statement},
	}
}

// Feed takes the next piece of the OBJ's decoded text, split anywhere. After a
// refusal, Feed and Step keep returning it.
func (l *Loader) Feed(text string) error {
	if l.err != nil {
		return l.err
	}
	if l.ended {
		return errEnded
	}
	l.fedBytes += len(text)
	if l.fedBytes > MaxBytes {
		l.err = tooLarge(l.name)
	} else {
		l.err = l.lines.feed(text)
	}
	return l.err
}

// end reads a last line that has no newline.
func (l *Loader) end() {
	if l.err == nil && !l.ended {
		l.err = l.lines.end()
	}
	l.ended = true
}

// Libraries lists the MTL files that the OBJ asks for, with forward slashes
// and no escapes. Call it after the last Feed.
func (l *Loader) Libraries() []string {
	l.end()
	var names []string
	for _, wanted := range l.parser.libraries {
		names = append(names, wanted.name)
	}
	return names
}

// AddLibrary reads one whole MTL file, before or after Feed. A refused file
// adds nothing and leaves the Loader usable.
func (l *Loader) AddLibrary(name, text string) error {
	if len(text) > MaxBytes {
		return tooLarge(name)
	}
	library, err := readLibrary(name, text)
	if problem, refused := errors.AsType[*Problem](err); refused && problem.Code == WebPage {
		// Development servers answer a missing file with their front page, and
		// a missing library deserves only a warning.
		return nil
	}
	if err == nil {
		l.libraries = append(l.libraries, library)
	}
	return err
}

// Images lists the image paths that the used materials name, as their MTL
// writes them but with forward slashes: those of map_Kd or, if no material has
// one, those of the other maps. Call it after the last Feed and AddLibrary.
func (l *Loader) Images() []string {
	l.end()
	return newPalette(l.parser, l.libraries).imagePaths()
}

// AddImage says that an image of this file name is at hand.
func (l *Loader) AddImage(name string) {
	l.images = append(l.images, name)
}

// Step does about 10 ms of the work left after the last Feed and returns the
// progress, from 0 to 1. The model is not nil when the work is done.
func (l *Loader) Step() (progress float64, model *Model, err error) {
	l.end()
	if l.err != nil {
		return 0, nil, l.err
	}
	if l.model != nil {
		return 1, l.model, nil
	}
	if l.parser.triangles == 0 {
		return 0, nil, place{file: l.name}.problem(NoFaces, "")
	}
	if l.builder == nil {
		l.builder = newBuilder(l.parser)
	}
	if l.err = l.builder.step(); l.err != nil {
		return 0, nil, l.err
	}
	if !l.builder.done() {
		return l.builder.progress(), nil, nil
	}
	palette := newPalette(l.parser, l.libraries)
	l.model = &Model{Vertices: l.builder.vertices, Indices: l.builder.indices}
	l.model.Parts = palette.parts(l.images)
	l.model.Warnings = capWarnings(l.name, append(palette.warnings, l.parser.warnings...))
	l.builder = nil
	return 1, l.model, nil
}

func tooLarge(file string) error {
	return place{file: file}.problem(TooLarge, strconv.Itoa(MaxBytes>>20))
}
