package forest

import (
	"math"
	"strconv"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

const (
	groundSectors, groundRings = 144, 131
	grassBlades                = 36_000
	shadowSide                 = 1024
)

var anyOrbit = scene.Orbit{Zoom: 1}

// land is the backdrop: the sky, the ground and its grass, in three plain drawArrays.
type land struct {
	sky, ground, grass, shadow *program
	screen                     webgl.VertexArray
	shadows                    webgl.Framebuffer
	// shadowed is the stretch of the trees whose shadows are drawn, or zero for none.
	shadowed woods.Stretch
}

func newLand(l *linker, screen webgl.VertexArray, kind []string) *land {
	gl := l.gl
	built := &land{
		sky:    l.program("screen", "sky"),
		ground: l.program("ground", "ground", "SECTORS "+strconv.Itoa(groundSectors)),
		grass:  l.program("ground", "ground", "GRASS", "BLADES "+strconv.Itoa(grassBlades)+".0"),
		shadow: l.program("impostor", "impostor", append(kind, "SHADOW")...),
		screen: screen, shadows: gl.CreateFramebuffer("shadows"),
	}
	gl.BindFramebuffer(built.shadows)
	gl.FramebufferTextureLayer(webgl.COLOR_ATTACHMENT0, newLayers(gl, "shadows", shadowsUnit, 1, shadowSide, shadowSide, 1), 0)
	gl.BindFramebuffer(webgl.Framebuffer{})
	return built
}

// castShadows lays the impostors near the middle flat, as the sun sees them. It
// does so only when the trees have changed.
func (f *forest) castShadows(frame *lab.Frame) {
	gl, land, stretch := f.gl, f.land, f.viewOf(frame).Stretch
	if land.shadowed == stretch {
		return
	}
	land.shadowed = stretch
	view := woods.View{Camera: woods.Camera(scene.Top, anyOrbit, 1500, 1), Cull: true, CardReach: math.Inf(1), Stretch: stretch}
	f.plan.Make(&f.instances, f.kit, &view)
	near, counters := f.gather(), gl.Counters

	gl.BindFramebuffer(land.shadows)
	gl.Viewport(0, 0, shadowSide, shadowSide)
	gl.ClearColor(0, 0, 0, 0)
	gl.Clear(webgl.COLOR_BUFFER_BIT)
	f.useImpostors(land.shadow, &view)
	land.shadow.set("stretch", stretch[0], stretch[1])
	gl.Enable(webgl.BLEND)
	gl.BlendFunc(webgl.ONE, webgl.ONE_MINUS_SRC_ALPHA)
	f.drawCards(gl, &near)
	gl.Disable(webgl.BLEND)
	gl.BindFramebuffer(webgl.Framebuffer{})
	gl.Counters = counters
}

func (f *forest) backdrop(frame *lab.Frame) {
	gl, land := f.gl, f.land
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	if land == nil {
		return
	}
	view := f.viewOf(frame)
	draw := func(p *program, vertices int) {
		p.Use(&render.Space{Camera: view.Camera})
		p.setWeather(frame, &view)
		p.set("forestRadius", float32(woods.Radius(frame.Count)))
		gl.DrawArrays(webgl.TRIANGLES, 0, vertices)
	}
	gl.Disable(webgl.CULL_FACE)
	for pane := range panesOf(frame) {
		f.usePane(frame, pane)
		gl.Disable(webgl.DEPTH_TEST)
		gl.BindVertexArray(land.screen)
		draw(land.sky, render.QuadVertices)
		gl.Enable(webgl.DEPTH_TEST)
		gl.BindVertexArray(webgl.VertexArray{})
		if frame.Values.Text("view") == "inside" {
			draw(land.grass, 3*grassBlades)
		}
		draw(land.ground, 6*groundSectors*groundRings)
	}
}
