package gltf

import (
	"strconv"
	"strings"

	"instancinglab/internal/model"
)

// maxBuffers bounds the downloads that one file can ask of the page.
const maxBuffers = 1024

// buffer is a file, or a GLB's binary chunk.
type buffer struct {
	entry  *value
	length int
	// reference has no path for the chunk.
	reference model.Reference
	// start and end enclose the views that accessors read, and data is that
	// much. Images, often most of a GLB, stay in the browser.
	start, end int
	data       []byte
	// span is where it lies, once that is known.
	span model.Span
}

// view is a buffer view.
type view struct {
	entry                  *value
	buffer                 *buffer
	offset, length, stride int
}

func (v *view) bytes() []byte {
	if v.length == 0 {
		return nil
	}
	return v.buffer.data[v.offset-v.buffer.start:][:v.length]
}

// openView checks a view against its buffer.
func (r *reader) openView(index *value) *view {
	entry := index.follow("bufferViews")
	v := &view{
		entry: entry, buffer: r.bufferAt(entry.member("buffer")), offset: entry.member("byteOffset").countOr(0),
		length: entry.member("byteLength").count(), stride: entry.member("byteStride").countOr(0),
	}
	entry.require(v.offset+v.length <= v.buffer.length, model.OutOfBounds)
	return v
}

// viewAt opens a view whose bytes will be read.
func (r *reader) viewAt(index *value) *view {
	v := r.openView(index)
	v.buffer.start, v.buffer.end = min(v.buffer.start, v.offset), max(v.buffer.end, v.offset+v.length)
	return v
}

func (r *reader) bufferAt(index *value) *buffer {
	b := r.bufferBy[index.count()]
	if b == nil {
		entry := index.follow("buffers")
		b = &buffer{entry: entry, length: entry.member("byteLength").count(), reference: r.referenceOf(entry)}
		b.start = b.length
		r.bufferBy[entry.index], r.buffers = b, append(r.buffers, b)
		if len(r.buffers) > maxBuffers {
			r.refuse(model.TooManyEntries, strconv.Itoa(maxBuffers))
		}
	}
	return b
}

// referenceOf reads the URI of a buffer or an image as a path.
func (r *reader) referenceOf(entry *value) model.Reference {
	uri := strings.ReplaceAll(entry.member("uri").text(), `\`, "/")
	var path []byte
	for index := 0; index < len(uri); index++ {
		character := uri[index]
		// Some exporters do not escape, so a stray % stays.
		if character == '%' && index+2 < len(uri) {
			if code, err := strconv.ParseUint(uri[index+1:index+3], 16, 8); err == nil {
				character, index = byte(code), index+2
			}
		}
		path = append(path, character)
	}
	return model.Reference{Path: strings.ToValidUTF8(string(path), "\uFFFD"), From: r.file, At: r.at}
}

// fetch brings in the buffers that the scene uses, and makes its accessors readable.
func (r *reader) fetch() {
	var references []model.Reference
	for _, b := range r.buffers {
		references = append(references, b.reference)
	}
	for _, material := range r.materials {
		references = append(references, material.image.reference)
	}
	r.job.Fetch(references)

	var budget model.Budget
	for _, b := range r.buffers {
		r.locate(b)
		if b.end > b.start {
			needed := model.Span{File: b.span.File, Offset: b.span.Offset + b.start, Length: b.end - b.start}
			budget.Spend(r.job, needed)
			b.data = r.job.Bytes(needed)
		}
	}
	for _, a := range r.opened {
		r.bind(a)
	}
}

func (r *reader) locate(b *buffer) {
	if b.reference.Path == "" {
		b.entry.member("uri").require(b.entry.index == 0 && r.binary.Offset > 0, model.BadValue)
		b.entry.member("byteLength").require(b.length <= r.binary.Length, model.OutOfBounds)
		b.span = r.binary
		return
	}
	file, found := r.job.Find(b.reference)
	if model.IsEmbedded(b.reference.Path) {
		b.entry.member("uri").require(found && r.job.Files[file].Size >= b.length, model.BadValue)
	} else if !found {
		r.refuse(model.MissingBuffer, b.reference.Path)
	}
	r.checkLength(file, b.length)
	b.span = r.job.Whole(file)
}
