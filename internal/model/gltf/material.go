package gltf

import (
	"cmp"
	"math"

	"instancinglab/internal/model"
	"instancinglab/scene"
)

// GL's numbers for a sampler's modes.
const (
	nearest        = 9728
	clampToEdge    = 33071
	mirroredRepeat = 33648
)

// material is what the draft's own has to wait for.
type material struct {
	image image
	uvSet int
	hasUV bool
}

// image lies in a view or in a file. Its entry is nil if there is none.
type image struct {
	entry     *value
	view      *view
	reference model.Reference
}

// materialAt gives the draft's number for the material that an index names.
func (r *reader) materialAt(index *value) int {
	number, opened := r.materialBy[index.countOr(none)]
	if opened {
		return number
	}
	r.job.Check(r.AddMaterial(r.at))
	number = len(r.materials)
	r.materialBy[index.countOr(none)], r.materials = number, append(r.materials, material{})
	shown := &r.Materials[number]
	shown.VertexAlpha = [2]uint8{255, 0}
	if index.exists() {
		r.readMaterial(index.follow("materials"), shown, &r.materials[number])
	} else {
		// Whoever wrote no material made no promise about winding.
		shown.Color, shown.TwoSided = model.White, true
	}
	return number
}

func (r *reader) readMaterial(entry *value, shown *model.Material, waiting *material) {
	base := entry.member("pbrMetallicRoughness")
	factor, texture := base.member("baseColorFactor").numbersOr(1, 1, 1, 1), base.member("baseColorTexture")
	if older := entry.extension("KHR_materials_pbrSpecularGlossiness"); older.exists() && !texture.exists() {
		factor, texture = older.member("diffuseFactor").numbersOr(1, 1, 1, 1), older.member("diffuseTexture")
	}
	if !texture.exists() && factor[0] == 0 && factor[1] == 0 && factor[2] == 0 {
		// Black that glows, which is how baked lighting is often saved.
		copy(factor, entry.member("emissiveFactor").numbersOr(0, 0, 0))
		texture = entry.member("emissiveTexture")
	}
	for channel := range shown.Color {
		shown.Color[channel] = float32(toScreen(factor[channel]))
	}
	shown.TwoSided = entry.member("doubleSided").isTrue()
	switch entry.member("alphaMode").text() {
	case "MASK":
		// Past 1, every cutoff hides all.
		if cutoff := entry.member("alphaCutoff").numberOr(0.5); cutoff > 0 {
			shown.Cutoff = float32(cutoff / max(factor[3], cutoff/100))
		}
	case "BLEND":
		// Instances are not sorted, so nothing is blended. Leaves become cut-outs.
		shown.Cutoff, shown.Implied, shown.Blends, shown.Glass = 0.5, true, true, factor[3] < 0.5
	}
	shown.Glass = shown.Glass || entry.extension("KHR_materials_transmission").member("transmissionFactor").numberOr(0) >= 0.5
	if texture.exists() {
		r.readTexture(texture, shown, waiting)
	}
}

func (r *reader) readTexture(info *value, shown *model.Material, waiting *material) {
	transform := info.extension("KHR_texture_transform")
	waiting.uvSet = transform.member("texCoord").countOr(info.member("texCoord").countOr(0))
	if transform.exists() {
		offset, scale := transform.member("offset").numbersOr(0, 0), transform.member("scale").numbersOr(1, 1)
		sine, cosine := math.Sincos(transform.member("rotation").numberOr(0))
		shown.Transform = &model.UVTransform{
			{cosine * scale[0], sine * scale[1], offset[0]},
			{-sine * scale[0], cosine * scale[1], offset[1]},
		}
	}

	texture := info.member("index").follow("textures")
	if index := texture.member("sampler"); index.exists() {
		sampler := index.follow("samplers")
		shown.Sampler = scene.Sampler{
			WrapU: wrapOf(sampler.member("wrapS")), WrapV: wrapOf(sampler.member("wrapT")),
			Nearest: sampler.member("magFilter").countOr(0) == nearest,
		}
	}
	source := texture.member("source")
	for _, extension := range []string{"EXT_texture_webp", "EXT_texture_avif"} {
		if !source.exists() {
			source = texture.extension(extension).member("source")
		}
	}
	if !source.exists() {
		if texture.extension("KHR_texture_basisu").exists() {
			r.refuse(model.CompressedImages, "")
		}
		return
	}
	entry := source.follow("images")
	waiting.image = image{entry: entry, reference: r.referenceOf(entry)}
	if waiting.image.reference.Path == "" {
		waiting.image.view = r.openView(entry.member("bufferView"))
	}
}

func wrapOf(mode *value) scene.Wrap {
	switch mode.countOr(0) {
	case clampToEdge:
		return scene.Clamp
	case mirroredRepeat:
		return scene.Mirror
	}
	return scene.Repeat
}

// paint gives the materials their images, once the files have come.
func (r *reader) paint() {
	for number, waiting := range r.materials {
		shown := &r.Materials[number]
		if waiting.image.entry != nil {
			shown.Image = r.pictureOf(waiting.image)
		}
		if shown.Image != nil && !waiting.hasUV {
			r.job.Warn(r.at, model.NoUV, shown.Image.Name)
			shown.Image = nil
		}
		if shown.Image == nil && shown.Color == model.White && r.Colors.Length == 0 {
			// In full sun, white shows no form.
			shown.Color = model.Plain
		}
	}
}

func (r *reader) pictureOf(source image) *model.Picture {
	name := source.reference.Path
	if name == "" || model.IsEmbedded(name) {
		name = r.at.File + " (" + cmp.Or(source.entry.member("name").text(), source.entry.path()) + ")"
	}
	if v := source.view; v != nil {
		span := v.buffer.span
		return &model.Picture{Name: name, Span: model.Span{File: span.File, Offset: span.Offset + v.offset, Length: v.length}}
	}
	file, found := r.job.Find(source.reference)
	if !found {
		r.job.Warn(r.at, model.MissingImage, name)
		return nil
	}
	return &model.Picture{Name: name, Span: r.job.Whole(file)}
}

// toScreen encodes a linear value as sRGB. glTF's factors and vertex colours
// are linear, while its images, and the Lab's lighting, are not.
func toScreen(linear float64) float64 {
	switch {
	case linear >= 1:
		return 1
	case linear > 0.0031308:
		return 1.055*math.Pow(linear, 1/2.4) - 0.055
	case linear > 0:
		return 12.92 * linear
	}
	return 0
}

// screenBytes spares each vertex three powers.
type screenBytes [4096]uint8

func newScreenBytes() *screenBytes {
	var table screenBytes
	for index := range table {
		table[index] = uint8(255*toScreen(float64(index)/float64(len(table)-1)) + 0.5)
	}
	return &table
}

func (table *screenBytes) colorOf(linear *[4]float64) (color [4]uint8) {
	for channel, value := range linear {
		switch {
		case value >= 1:
			color[channel] = 255
		case value > 0 && channel == 3:
			color[channel] = uint8(255*value + 0.5)
		case value > 0:
			color[channel] = table[int(value*float64(len(table)-1)+0.5)]
		}
	}
	return color
}
