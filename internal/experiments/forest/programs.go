package forest

import (
	"math"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// The texture arrays stay bound to units of their own. Unit 0 is for a model's images.
const leavesUnit, atlasUnit, shadowsUnit = 1, 2, 3

var meshTint, impostorTint = [3]float32{1, 0.36, 0.42}, [3]float32{0.3, 0.92, 0.9}

// program finds its uniforms by name, each once.
type program struct {
	*render.Lit
	gl       *webgl.Context
	uniforms map[string]webgl.Uniform
	hazy     bool
}

func (p *program) at(name string) webgl.Uniform {
	uniform, found := p.uniforms[name]
	if !found {
		uniform = p.Uniform(name)
		p.uniforms[name] = uniform
	}
	return uniform
}

// set gives a uniform of one to four floats, if the program has it.
func (p *program) set(name string, values ...float32) {
	switch uniform := p.at(name); {
	case uniform == webgl.Uniform{}:
	case len(values) == 1:
		p.gl.Uniform1f(uniform, values[0])
	case len(values) == 2:
		p.gl.Uniform2f(uniform, values[0], values[1])
	default:
		p.gl.Uniform4f(uniform, values[0], values[1], values[2], values[3])
	}
}

func flag(on bool) float32 { return float32(render.Bit(on)) }

// setWeather gives what the trees and the land share.
func (p *program) setWeather(frame *lab.Frame, view *woods.View) {
	// Every wave of the wind repeats in this time, which keeps a float exact enough.
	p.set("wind", flag(frame.Values.On("wind")), float32(math.Mod(frame.Time, 2*math.Pi)))
	// The air is clearer from above, or a large forest would be lost in it.
	p.set("haziness", flag(p.hazy)/(2000+9*max(view.Camera.Eye[1]-70, 0)))
}

func (p *program) setTrees(frame *lab.Frame, view *woods.View, wrongNormals bool, tint [3]float32) {
	values := frame.Values
	p.setWeather(frame, view)
	p.set("varied", flag(values.On("colors")), flag(values.On("layers")))
	p.set("stretch", view.Stretch[0], view.Stretch[1])
	p.set("wrongNormals", flag(wrongNormals))
	p.set("levelTint", tint[0], tint[1], tint[2], flag(values.On("tint")))
}

// linker makes programs, and keeps the first error.
type linker struct {
	*forest
	hazy     bool
	outlines []float32
	err      error
}

func (l *linker) program(vertex, fragment string, defines ...string) *program {
	if l.err != nil {
		return nil
	}
	var lit *render.Lit
	lit, l.err = render.NewLit(l.gl, "forest/"+vertex+".vert", "forest/"+fragment+".frag", defines...)
	return l.wrap(lit)
}

func (l *linker) material(name string, defines []string) (*program, *render.Material) {
	if l.err != nil {
		return nil, nil
	}
	material, err := render.NewShadedMaterial(l.gl, l.mesh, "forest/"+name+".vert", "forest/"+name+".frag", defines...)
	if l.err = err; err != nil {
		return nil, nil
	}
	return l.wrap(material.Lit), material
}

// wrap sets the uniforms that never change.
func (l *linker) wrap(lit *render.Lit) *program {
	if lit == nil {
		return nil
	}
	p := &program{lit, l.gl, map[string]webgl.Uniform{}, l.hazy}
	l.gl.UseProgram(lit.Program)
	for unit, name := range []string{leavesUnit: "leaves", atlasUnit: "atlas", shadowsUnit: "shadows"} {
		if unit > 0 && p.at(name) != (webgl.Uniform{}) {
			l.gl.Uniform1i(p.at(name), unit)
		}
	}
	if uniform := p.at("cylinders"); uniform != (webgl.Uniform{}) {
		var cylinders []float32
		for species := range woods.Species {
			cylinder := l.kit.Cylinders[species%len(l.kit.Cylinders)]
			cylinders = append(cylinders, cylinder.Radius, cylinder.Height)
		}
		l.gl.Uniform1fv(uniform, cylinders)
	}
	if uniform := p.at("outlines"); uniform != (webgl.Uniform{}) {
		l.gl.Uniform1fv(uniform, l.outlines)
	}
	return p
}

// link makes the vertex arrays and the programs.
func (f *forest) link(backdrop bool) error {
	gl, multiDraws := f.gl, f.drawsTogether()
	f.lists, f.inView = gl.CreateBuffer("forest.trees"), gl.CreateBuffer("forest.inView")
	f.mesh = render.NewMesh(gl, "tree", f.kit.Model)
	f.quad = render.NewQuad(gl, "impostor")
	enableTrees(gl, treeLocations[0], 1)
	f.dots = gl.CreateVertexArray("points")
	gl.BindVertexArray(f.dots)
	gl.BindBuffer(webgl.ARRAY_BUFFER, f.inView)
	enableTrees(gl, treeLocations[0], 0)
	pointAtTrees(gl, treeLocations[0], 0)
	screen := render.NewQuad(gl, "screen")

	kind := render.DefineIf(!f.own, "SPECIES")
	defines := kind
	if f.blends {
		defines = append(defines, "BLENDED")
	} else if f.antialias {
		defines = append(defines, "ANTIALIAS")
	}
	l := &linker{forest: f, hazy: backdrop, outlines: f.kit.Outlines(viewsAround)}
	f.meshes, f.material = l.material("forest", append(render.DefineIf(multiDraws, "MULTI_DRAW"), defines...))
	f.impostors[0] = l.program("impostor", "impostor", defines...)
	f.impostors[1] = l.program("impostor", "impostor", append(defines, "POINTS")...)
	f.atlas = &atlas{painter: l.program("screen", "leaves"), screen: screen}
	f.atlas.baker, f.atlas.material = l.material("bake", kind)
	if backdrop {
		f.land = newLand(l, screen, kind)
	}
	if l.err != nil {
		return l.err
	}
	f.paintLeaves()
	gl.BindVertexArray(f.mesh.VertexArray)
	for _, location := range treeLocations[:1+2*render.Bit(multiDraws)] {
		enableTrees(gl, location, 1)
		// Baking draws from this array too, before there are trees to read.
		gl.BindBuffer(webgl.ARRAY_BUFFER, f.lists)
		pointAtTrees(gl, location, 0)
	}
	return nil
}

func (f *forest) partsOf(species int) []render.Part {
	first, end := f.kit.Parts(species)
	return f.mesh.Parts[first:end]
}

// usePart sets a material of the reader's model. The species have none.
func (f *forest) usePart(part render.Part) {
	if !f.own {
		return
	}
	if f.blends {
		f.meshes.set("seeThrough", flag(part.Cutoff > 0))
		part.Cutoff = 0
	}
	f.material.UsePart(part)
}

func (f *forest) useImpostors(p *program, view *woods.View) {
	p.Use(&render.Space{Camera: view.Camera})
	p.set("atlasHeight", float32(viewsAbove*tileHeight*f.fineness()))
	f.gl.Enable(webgl.DEPTH_TEST)
	f.gl.Disable(webgl.CULL_FACE)
}
