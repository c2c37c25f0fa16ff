// Package gltf reads glTF 2.0, as JSON or as a GLB, into a still picture of its
// default scene. It checks each offset, count and index before it uses it, and
// leaves alone what it does not draw.
package gltf

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/model"
)

// reader is one file on its way to a draft.
type reader struct {
	model.Draft
	job  *model.Job
	file int
	at   model.Place
	root *value
	// binary is a GLB's second chunk.
	binary model.Span

	nodes     []node
	meshes    map[int][]*primitive
	skins     map[int][]matrix
	accessors map[int]*accessor
	materials []material // one for each of the draft's
	// materialBy finds one by its index in the file, or by -1 for the default.
	materialBy map[int]int
	bufferBy   map[int]*buffer
	// buffers and opened are those in use, in the order that they were met.
	buffers []*buffer
	opened  []*accessor
	screen  *screenBytes // made for the first vertex colour
	placed  []int32      // for each vertex of the primitive in hand, its latest position
}

// Read is the model.Reader of a glTF or GLB.
func Read(job *model.Job, file int) *model.Draft {
	r := &reader{
		job: job, file: file, at: job.PlaceOf(file),
		meshes: map[int][]*primitive{}, skins: map[int][]matrix{}, accessors: map[int]*accessor{},
		materialBy: map[int]int{}, bufferBy: map[int]*buffer{},
	}
	r.root = &value{reader: r, raw: job.JSON(r.unpack())}
	r.checkAsset()
	r.readNodes()
	placements := r.placements()
	r.fetch()
	r.readSkins(placements)
	job.Phase(model.ReadEnd, r.Triangles)
	for _, placement := range placements {
		r.place(placement)
	}
	r.paint()
	if r.root.member("animations").length() > 0 {
		job.Warn(r.at, model.Animated, "")
	}
	// A copy, so that the buffers can be collected while the mesh is built.
	return new(r.Draft)
}

func (r *reader) refuse(code, detail string) { r.job.Refuse(r.at, code, detail) }

// unpack finds the JSON, and a GLB's binary chunk.
func (r *reader) unpack() (json model.Span) {
	const headerBytes, chunkHeaderBytes = 12, 8
	whole, head := r.job.Whole(r.file), []byte(r.job.Head(r.file))
	if !strings.HasPrefix(string(head), "glTF") {
		return whole
	}
	json = model.Span{File: r.file, Offset: headerBytes + chunkHeaderBytes}
	r.checkLength(r.file, json.Offset)
	word := func(offset int) int { return int(binary.LittleEndian.Uint32(head[offset:])) }
	if version := word(4); version != 2 {
		r.refuse(model.OtherVersion, strconv.Itoa(version))
	}
	length := word(8)
	r.checkLength(r.file, length)
	if json.Length = word(12); string(head[16:20]) != "JSON" || json.Offset+json.Length > length {
		r.refuse(model.BadValue, "chunks[0]")
	}
	if start := json.Offset + json.Length + chunkHeaderBytes; start <= length {
		header := r.job.Bytes(model.Span{File: r.file, Offset: start - chunkHeaderBytes, Length: chunkHeaderBytes})
		if string(header[4:]) == "BIN\x00" {
			r.binary = model.Span{File: r.file, Offset: start, Length: int(binary.LittleEndian.Uint32(header))}
		}
		if r.binary.Offset+r.binary.Length > length {
			r.refuse(model.BadValue, "chunks[1]")
		}
	}
	return json
}

// checkLength refuses a file that has fewer bytes than were promised.
func (r *reader) checkLength(file, promised int) {
	if missing := promised - r.job.Files[file].Size; missing > 0 {
		r.job.Check(r.job.Sniff(file))
		r.job.Refuse(r.job.PlaceOf(file), model.CutShort, strconv.Itoa(missing))
	}
}

// understood are the extensions that a file may require, besides those of materials.
var understood = []string{
	"KHR_mesh_quantization", "KHR_texture_transform", "KHR_lights_punctual",
	"EXT_mesh_gpu_instancing", "EXT_texture_webp", "EXT_texture_avif",
}

func (r *reader) checkAsset() {
	asset := r.root.member("asset")
	if !asset.exists() {
		r.job.RefuseUnknownFormat(r.file)
	}
	if version := asset.member("version").text(); !strings.HasPrefix(version, "2") {
		r.refuse(model.OtherVersion, version)
	}
	for _, required := range r.root.member("extensionsRequired").elements() {
		switch name := required.text(); {
		case name == dracoExtension:
			r.refuse(model.Compressed, "Draco")
		case strings.HasSuffix(name, "_meshopt_compression"):
			r.refuse(model.Compressed, "meshopt")
		case name == "KHR_texture_basisu":
			r.refuse(model.CompressedImages, "")
		case !slices.Contains(understood, name) && !strings.HasPrefix(name, "KHR_materials_"):
			r.refuse(model.UnknownExtension, name)
		}
	}
}
