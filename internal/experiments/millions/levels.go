package millions

import (
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/experiments/millions/cells"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// levelPrograms is what millions draws each level with.
type levelPrograms struct {
	gl          *webgl.Context
	finest      lod.Level
	antialias   bool
	rockArea    float32
	ownModelSet bool

	meshes   [lod.Impostor]*render.Mesh
	material *render.Material
	points   webgl.VertexArray
	atlas    *lod.Atlas
	// texture is the atlas on the GPU, once it is baked.
	texture                     webgl.Texture
	mesh, impostor, speck, dust *levelProgram
}

// levelProgram is a program that includes field.glsl.
type levelProgram struct {
	*render.Lit
	uniforms map[string]webgl.Uniform
}

func newLevelProgram(lit *render.Lit, own ...string) *levelProgram {
	program := &levelProgram{lit, map[string]webgl.Uniform{}}
	for _, name := range append(own, "ring", "bandTurns", "tumble", "chosenFrom", "levelTint", "toImpostor") {
		program.uniforms[name] = lit.Uniform(name)
	}
	return program
}

func newLevelPrograms(stage *lab.Stage, instances *instanceStore) (*levelPrograms, error) {
	gl := stage.GL
	rock := scene.RockModel(stage.Values.Int("detail"))
	levels := &levelPrograms{
		gl: gl, finest: lod.MeshLevel(rock.Triangles()), rockArea: rock.Area() / 4, atlas: lod.AtlasOf(rock),
		// A browser may refuse the antialiasing that was asked for.
		antialias: gl.GetParameter(webgl.SAMPLES) > 1, ownModelSet: stage.Model != nil,
	}
	for level := levels.finest; level <= lod.Mesh20; level++ {
		coarser, morphs := lod.Coarser(rock)
		label := "rock." + lod.Looks[level].Name
		levels.meshes[level] = render.NewMesh(gl, label, rock)
		render.NewBuffer(gl, webgl.ARRAY_BUFFER, label+".morphs", morphs)
		for attribute := range 2 {
			gl.EnableVertexAttribArray(7 + attribute)
			gl.VertexAttribPointer(7+attribute, 3, webgl.FLOAT, false, 24, 12*attribute)
		}
		instances.enable(meshLocation, 1)
		rock = coarser
	}
	levels.points = gl.CreateVertexArray("points")
	gl.BindVertexArray(levels.points)
	instances.enable(pointLocation, 0)

	var defines []string
	if !instances.compact() {
		defines = append(defines, "MATRICES")
	}
	if levels.antialias {
		defines = append(defines, "ANTIALIAS")
	}
	var err error
	if levels.material, err = render.NewMaterial(gl, levels.meshes[levels.finest], true, "millions/millions.vert", defines...); err != nil {
		return nil, err
	}
	levels.mesh = newLevelProgram(levels.material.Lit, "perGiveWay")
	defines = append(defines, "POINTS")
	for _, kind := range []struct {
		name    string
		program **levelProgram
	}{{"impostor", &levels.impostor}, {"speck", &levels.speck}, {"dust", &levels.dust}} {
		lit, err := render.NewLit(gl, "millions/"+kind.name+".vert", "millions/"+kind.name+".frag", defines...)
		if err != nil {
			return nil, err
		}
		*kind.program = newLevelProgram(lit, "screen", "crowd", "albedo", "right", "up", "reach", "rockArea", "rockLight", "perCount")
	}
	return levels, nil
}

// prepare bakes the atlas, and reports whether it is on the GPU.
func (l *levelPrograms) prepare(more func() bool) bool {
	if l.texture.Object == nil && l.atlas.Bake(more) {
		// The atlas is part of the build, whose uploads are no frame's.
		counters := l.gl.Counters
		l.texture = render.NewTexture(l.gl, "impostor.atlas", l.atlas.Image, webgl.NEAREST)
		l.gl.Counters = counters
	}
	return l.texture.Object != nil
}

// use gets ready to draw a level, and returns its mesh, or nil for points.
func (l *levelPrograms) use(level lod.Level, frame *lab.Frame, space *render.Space, tuned *tunedBelt) *render.Mesh {
	gl, view := l.gl, &tuned.view
	var mesh *render.Mesh
	program := l.mesh
	if level < lod.Impostor {
		mesh = l.meshes[level]
		l.useMesh(level, space, tuned)
	} else {
		program = l.usePoints(level, frame, space, tuned)
	}

	at := program.uniforms
	gl.Uniform2f(at["ring"], view.Belt.Radius, view.Belt.Spread)
	gl.Uniform1fv(at["bandTurns"], view.Motion.BandTurns[:])
	gl.Uniform1f(at["tumble"], view.Motion.Tumble)
	gl.Uniform3f(at["chosenFrom"], view.Camera.Eye[0], view.Camera.Eye[1], view.Camera.Eye[2])
	gl.Uniform2f(at["toImpostor"], tuned.plan.ImpostorPixels/pixelsOfUnitRock(space, view), float32(render.Bit(tuned.plan.Strands)))
	color := lod.Looks[level].Color
	gl.Uniform4f(at["levelTint"], color[0], color[1], color[2], float32(render.Bit(frame.Values.On("tint"))))
	return mesh
}

func (l *levelPrograms) useMesh(level lod.Level, space *render.Space, tuned *tunedBelt) {
	l.material.Use(space)
	l.material.UsePart(l.meshes[level].Parts[0])
	l.gl.BindVertexArray(l.meshes[level].VertexArray)
	l.gl.Uniform1f(l.mesh.uniforms["perGiveWay"], tuned.plan.SmallestPixels[level]/pixelsOfUnitRock(space, &tuned.view))
}

// pixelsOfUnitRock is the diameter on screen at a scale and a distance of one.
func pixelsOfUnitRock(space *render.Space, view *cells.View) float32 {
	return 2 * scene.RockRadius * space.Size * view.Focal()
}

func (l *levelPrograms) usePoints(level lod.Level, frame *lab.Frame, space *render.Space, tuned *tunedBelt) *levelProgram {
	gl, program := l.gl, l.impostor
	switch level {
	case lod.Speck:
		program = l.speck
	case lod.Dust:
		program = l.dust
	}
	program.Use(space)
	gl.BindVertexArray(l.points)
	gl.Enable(webgl.DEPTH_TEST)
	if level >= lod.SoftImpostor {
		gl.Enable(webgl.BLEND)
		gl.BlendFunc(webgl.ONE, webgl.ONE_MINUS_SRC_ALPHA)
		gl.DepthMask(false)
	}

	at, crowd, albedo := program.uniforms, tuned.plan.Crowd, l.atlas.Albedo
	gl.Uniform3f(at["screen"], float32(frame.Width), float32(frame.Height), float32(frame.Height)/2/space.Camera.Slope)
	gl.Uniform3f(at["crowd"], crowd.Dense, crowd.Small, crowd.Floor)
	gl.Uniform3f(at["albedo"], albedo[0], albedo[1], albedo[2])
	if level == lod.Dust {
		gl.Uniform1f(at["rockArea"], l.rockArea)
		gl.Uniform3f(at["rockLight"], l.atlas.Light[0], l.atlas.Light[1], l.atlas.Light[2])
		gl.Uniform1f(at["perCount"], float32(render.Bit(tuned.view.Thin))/float32(tuned.instances.layout.Count()))
		return program
	}
	right, up, _ := space.Camera.Axes()
	gl.BindTexture(webgl.TEXTURE_2D, l.texture)
	gl.Uniform3f(at["right"], right[0], right[1], right[2])
	gl.Uniform3f(at["up"], up[0], up[1], up[2])
	gl.Uniform1f(at["reach"], l.atlas.Reach)
	return program
}
