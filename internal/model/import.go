// Package model takes a reader's model from its files to a scene.Model, whatever
// its format. It matches files, computes normals, fits the mesh and holds the
// limits; packages obj and gltf only read their own syntax.
//
// It is made for a browser's main thread. An [Import] runs a slice at a time,
// and asks the page for whatever a browser does best: downloads, text, JSON and
// images.
package model

import (
	"iter"

	"instancinglab/scene"
)

// Limits past which a model is refused.
const (
	// MaxBytes caps any one file.
	MaxBytes = 100 << 20
	// MaxTriangles caps a model, after faces are split and meshes repeated.
	MaxTriangles = 2_000_000
	// MaxCorners caps one face, because splitting it can take quadratic time.
	MaxCorners = 4096
	// MaxMaterials caps the materials that faces use, each of which is a draw.
	MaxMaterials = 1024
)

// Options are what a file cannot say of itself.
type Options struct {
	// Up is the file's axis that points up: "y", "z" or "x", or one with a "-".
	Up string
	// Encoding is the label by which the page decodes an OBJ's and MTL's text.
	Encoding string
}

// Reader reads one format. It ends with [Job.Refuse] if it cannot.
type Reader func(job *Job, file int) *Draft

// Readers are the formats that there are.
type Readers struct{ OBJ, GLTF Reader }

// Need is what an import is waiting for.
type Need string

// The needs, each with the fields of a Delivery that meet it.
const (
	NeedTime    Need = "time"    // none: the page may draw
	NeedListing Need = "listing" // Files: those that were given
	NeedFiles   Need = "files"   // Files: for each of Paths, the first that can be downloaded
	NeedBytes   Need = "bytes"   // Bytes
	NeedText    Need = "text"    // Text: the file's next piece, or "" after its last
	NeedJSON    Need = "json"    // Document and the Files of its data URIs, or as Text why there is none
	NeedImage   Need = "image"   // Image, or nil if it cannot be decoded
	NeedNothing Need = "nothing" // the import has ended, with Imported or a Problem
)

// Request is an import's next wish.
type Request struct {
	Need     Need
	Progress float64
	Span     Span
	Paths    [][]string
	// Limit is the most bytes of a download, or the longest side of an image.
	Limit    int
	Imported *Imported
	Problem  *Problem
}

// Span is part of a file. Files are numbered in the order of their arrival.
type Span struct{ File, Offset, Length int }

// Delivery meets a Request.
type Delivery struct {
	Files    []File
	Bytes    []byte
	Text     string
	Document JSON
	Image    *scene.Image
}

// JSON is an object or array that the browser has parsed, and that is read where
// it lies. A value is nil, a bool, a float64, a string or another JSON.
type JSON interface {
	Member(name string) any
	Element(index int) any
	// Length is -1 for an object.
	Length() int
}

// Imported describes a finished import.
type Imported struct {
	Name              string
	Triangles, Meshes int
	// HasText is set if Options.Encoding made a difference, or could have.
	HasText  bool
	Warnings []Problem
}

// Import is a model on its way in.
type Import struct {
	// Model is set by the last request, unless that is a refusal.
	Model *scene.Model

	job  Job
	next func() (Request, bool)
	stop func()
}

// abandoned unwinds a job that nobody waits for.
type abandoned struct{}

// NewImport prepares an import, which must be closed.
func NewImport(readers Readers, options Options) *Import {
	i := &Import{job: Job{Options: options}}
	i.next, i.stop = iter.Pull(func(yield func(Request) bool) {
		i.job.yield = yield
		yield(i.run(readers))
	})
	return i
}

// Next takes the answer to the last request, and works until there is another.
func (i *Import) Next(answer Delivery) Request {
	i.job.answer = answer
	request, _ := i.next()
	return request
}

// Close frees an import, finished or not.
func (i *Import) Close() { i.stop() }

func (i *Import) run(readers Readers) (last Request) {
	last = Request{Need: NeedNothing, Progress: 1}
	defer func() {
		switch cause := recover().(type) {
		case nil, abandoned:
		case *Problem:
			last.Problem = cause
		default:
			panic(cause)
		}
	}()
	job := &i.job
	turn, known := turnFor(job.Up)
	if !known {
		job.Refuse(Place{}, UnknownAxis, job.Up)
	}
	job.addFiles(job.ask(Request{Need: NeedListing, Limit: MaxBytes}).Files)
	file := job.choose()
	name := baseName(job.Files[file].Name)
	isGLTF := job.identify(file)
	read := readers.OBJ
	if isGLTF {
		read = readers.GLTF
	}
	draft := read(job, file)
	model := build(job, job.PlaceOf(file), draft, turn)
	model.Name, model.TwoSided = name, draft.TwoSided
	model.Parts = paint(job, draft.Materials)
	i.Model = model
	last.Imported = &Imported{name, model.Triangles(), len(model.Parts), !isGLTF, capWarnings(name, job.warnings)}
	return last
}
