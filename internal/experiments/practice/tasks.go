package practice

// task is one exercise. Its words, its starter and its solution are the page's.
type task struct {
	id string
	// shader names the vertex shader that the goal is drawn with.
	shader string
	// provide makes what the reader is given, and says how the goal is drawn.
	provide func(*world)
	// amounts are the instances in each trial. The first is the one on screen.
	amounts []int
	// takesShader is set if an answer may have a vertex shader, and needsShader if it must.
	takesShader, needsShader bool
	// clues are words, of which a right shader has one. If the picture is wrong and it
	// has none, the diagnosis is the code "no." and the first of them.
	clues string
	// labDraws is set if the Lab draws after an answer that does not.
	labDraws bool
	// hasCells is set if the instances belong in the cells of a grid, with the uniforms origin and spacing.
	hasCells bool
	// repeats is how many frames of the answer run before the one that is shown. The first is judged too.
	repeats int
}

var usualAmounts = []int{24, 13, 37}

var tasks = []*task{
	{id: "offsets", shader: "quads", provide: offsets, amounts: []int{100, 100, 100}},
	{id: "divisor", shader: "quads", provide: divisor, amounts: []int{64, 25, 121}, labDraws: true},
	{
		id: "grid", shader: "grid", provide: grid, amounts: []int{60, 23, 114},
		takesShader: true, needsShader: true, clues: "gl_InstanceID", labDraws: true, hasCells: true,
	},
	{id: "mat4", shader: "model", provide: mat4, amounts: usualAmounts, labDraws: true},
	{id: "draw", shader: "model", provide: draw, amounts: usualAmounts},
	{id: "interleaved", shader: "model", provide: interleaved, amounts: usualAmounts, labDraws: true},
	{id: "loop", shader: "model", provide: loop, amounts: usualAmounts, takesShader: true},
	{id: "update", shader: "model", provide: update, amounts: usualAmounts, labDraws: true},
	{id: "floor", shader: "model", provide: floor, amounts: usualAmounts, repeats: 1},
	{id: "heap", shader: "model", provide: heap, amounts: usualAmounts, labDraws: true},
	{
		id: "stretched", shader: "spin", provide: stretched, amounts: usualAmounts,
		takesShader: true, needsShader: true, clues: "normalize length distance sqrt inversesqrt pow", labDraws: true,
	},
	{id: "repair", shader: "model", provide: repair, amounts: usualAmounts},
}
