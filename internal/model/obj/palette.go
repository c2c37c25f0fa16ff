package obj

import (
	"cmp"
	"slices"

	"instancinglab/internal/model"
	"instancinglab/scene"
)

// darkest is the least Kd that is believed beside a map. Below it the exporter
// means "the map is the colour", and multiplying would give a black model.
const darkest = 0.05

// palette matches what an OBJ asks for with the libraries and images at hand.
type palette struct {
	*parser
	library   *library
	materials []*material // one per usage; blank if it was not found
}

func newPalette(parsed *parser) *palette {
	p := &palette{parser: parsed, library: newLibrary(parsed)}
	// With no library at all, its own warning covers every material.
	explained := !p.readLibraries() && len(p.libraries) > 0
	for _, usage := range p.usages {
		found := p.library.find(usage.name)
		if found == nil {
			found = &material{}
			// Blender writes "(null)" for faces that have no material.
			if !explained && usage.name != "" && usage.name != "(null)" {
				p.job.Warn(usage.at, model.MissingMaterial, usage.name)
			}
		}
		p.materials = append(p.materials, found)
	}
	return p
}

// readLibraries reads those that the OBJ names. People rename an OBJ and its MTL
// without editing mtllib, so one spare stands in for a miss.
func (p *palette) readLibraries() (found bool) {
	job := p.job
	job.Fetch(p.libraries)
	spare := job.Named(".mtl")
	var chosen []int
	var missing []model.Reference
	var budget model.Budget
	bytes := 0
	for _, wanted := range p.libraries {
		file, given := job.Find(wanted)
		if given && slices.Contains(chosen, file) {
			continue
		}
		if at := slices.Index(spare, file); given && at >= 0 {
			spare = append(spare[:at], spare[at+1:]...)
		}
		if given && p.isText(file) {
			budget.Spend(job, job.Whole(file))
			chosen, bytes = append(chosen, file), bytes+job.Files[file].Size
		} else {
			missing = append(missing, wanted)
		}
	}
	job.Phase(model.ReadEnd, bytes)
	for _, file := range chosen {
		job.Check(p.library.read(file))
	}
	found = len(chosen) > 0

	if len(spare) == 1 && (len(missing) > 0 || len(p.libraries) == 0) && p.readSpare(spare[0]) {
		at := job.PlaceOf(p.file)
		if len(missing) > 0 {
			at, missing = missing[0].At, missing[1:]
		}
		job.Warn(at, model.OtherLibrary, job.Files[spare[0]].Name)
		found = true
	}
	for _, wanted := range missing {
		job.Warn(wanted.At, model.MissingLibrary, wanted.Path)
	}
	return found
}

// isText is false for a web page: development servers answer a missing file with
// their front page, and a missing library deserves only a warning.
func (p *palette) isText(file int) bool {
	problem := p.job.Sniff(file)
	if problem != nil && problem.Code == model.WebPage {
		return false
	}
	p.job.Check(problem)
	return true
}

// readSpare leaves a faulty file alone, since the OBJ never asked for it.
func (p *palette) readSpare(file int) (used bool) {
	before := p.library.copy()
	if p.job.Files[file].Size <= model.MaxBytes && p.job.Sniff(file) == nil && p.library.read(file) == nil {
		return true
	}
	p.library = before
	return false
}

// wantedImages are those of map_Kd and map_d or, if no material has a map_Kd,
// those of the other maps too. Fetch passes over one that has no path.
func (p *palette) wantedImages() (wanted []model.Reference) {
	colored := slices.ContainsFunc(p.materials, (*material).wantsImage)
	for _, material := range p.materials {
		wanted = append(wanted, material.colorMap.reference, material.maskMap.reference)
		if !colored {
			wanted = append(wanted, material.otherMaps...)
		}
	}
	return wanted
}

// paint gives each of the draft's materials its colour and images.
func (p *palette) paint() {
	job := p.job
	job.Fetch(p.wantedImages())
	lone, takesLone := p.loneImage()
	for index, usage := range p.usages {
		written, material := p.materials[index], &p.Materials[index]
		material.Image, material.Mask = p.pictureOf(&written.colorMap), p.pictureOf(&written.maskMap)
		if takesLone(written) {
			material.Image = p.picture(lone)
		}
		if shown := cmp.Or(material.Image, material.Mask); shown != nil && !usage.hasUV {
			// The whole part would take the colour of one corner texel.
			job.Warn(usage.at, model.NoUV, shown.Name)
			material.Image, material.Mask = nil, nil
		}
		material.Color = written.shownColor(material.Image != nil || p.Colors.Length > 0)
		if takesLone(written) && material.Image != nil {
			job.Warn(job.PlaceOf(p.file), model.LoneImage, material.Image.Name)
			material.Color = model.White
		}
		// Exporters often leave map_d out, so an image's own alpha counts too.
		material.Cutoff, material.Implied = 0.5, true
		written.sample(material)
	}
}

func (p *palette) pictureOf(placed *placedMap) *model.Picture {
	if placed.path == "" {
		return nil
	}
	file, found := p.job.Find(placed.reference)
	if !found {
		p.job.Warn(placed.reference.At, model.MissingImage, placed.path)
		return nil
	}
	return p.picture(file)
}

func (p *palette) picture(file int) *model.Picture {
	return &model.Picture{Name: p.job.Files[file].Name, Span: p.job.Whole(file)}
}

// loneImage says which materials show an only image that no map_Kd or map_d
// names: those that name it in another map; failing that, those whose own image
// is missing; failing that, all.
func (p *palette) loneImage() (file int, takesIt func(*material) bool) {
	images := p.job.Images()
	isLone := func(wanted model.Reference) bool { return model.SameName(wanted.Path, p.job.Files[images[0]].Name) }
	claimsIt := func(m *material) bool { return isLone(m.colorMap.reference) || isLone(m.maskMap.reference) }
	if len(images) != 1 || p.library.loneClaimed || slices.ContainsFunc(p.materials, claimsIt) {
		return 0, func(*material) bool { return false }
	}
	namesIt := func(m *material) bool { return slices.ContainsFunc(m.otherMaps, isLone) }
	for _, rule := range []func(*material) bool{namesIt, (*material).wantsImage} {
		if slices.ContainsFunc(p.materials, rule) {
			return images[0], rule
		}
	}
	return images[0], func(*material) bool { return true }
}

// sample passes on the options of map_Kd or, without one, of map_d.
func (m *material) sample(shown *model.Material) {
	placed := &m.colorMap
	if placed.path == "" {
		placed = &m.maskMap
	}
	if placed.path != "" {
		shown.Transform = placed.transform()
	}
	if placed.clamps {
		shown.Sampler = scene.Sampler{WrapU: scene.Clamp, WrapV: scene.Clamp}
	}
}

func (m *material) wantsImage() bool { return m.colorMap.path != "" }

// shownColor is told whether an image or vertex colours will multiply it.
func (m *material) shownColor(multiplied bool) [3]float32 {
	dark := m.color[0] < darkest && m.color[1] < darkest && m.color[2] < darkest
	switch {
	case dark && multiplied:
		return model.White
	case !m.hasColor, dark && m.wantsImage():
		return model.Plain
	}
	return m.color
}
