package bridge

import (
	"syscall/js"

	"instancinglab/internal/obj"
	"instancinglab/internal/player"
	"instancinglab/scene"
)

// imports holds each player's model while it is being read. The page finishes
// or abandons every import that it begins.
var imports = map[*player.Player]*player.Import{}

func init() {
	methods["modelChoose"] = func(_ *player.Player, args []js.Value) any {
		files := make([]obj.File, args[0].Length())
		for index := range files {
			file := args[0].Index(index)
			files[index] = obj.File{Name: file.Get("name").String(), Size: file.Get("size").Int()}
		}
		model, libraries, images, err := obj.Choose(files)
		return map[string]any{"model": model, "libraries": libraries, "images": images, "problem": player.ProblemOf(err)}
	}
	methods["modelBegin"] = func(p *player.Player, args []js.Value) any {
		imports[p] = player.NewImport(args[0].String())
		return nil
	}
	methods["modelFeed"] = func(p *player.Player, args []js.Value) any {
		return player.ProblemOf(imports[p].Feed(args[0].String()))
	}
	methods["modelLibraries"] = func(p *player.Player, _ []js.Value) any { return imports[p].Libraries() }
	methods["modelAddLibrary"] = func(p *player.Player, args []js.Value) any {
		return player.ProblemOf(imports[p].AddLibrary(args[0].String(), args[1].String()))
	}
	methods["modelImages"] = func(p *player.Player, _ []js.Value) any { return imports[p].Images() }
	methods["modelAddImage"] = func(p *player.Player, args []js.Value) any {
		imports[p].AddImage(args[0].String())
		return nil
	}
	methods["modelStep"] = func(p *player.Player, _ []js.Value) any { return imports[p].Step() }
	methods["modelSetImage"] = func(p *player.Player, args []js.Value) any {
		decoded := args[1]
		image := &scene.Image{Width: decoded.Get("width").Int(), Height: decoded.Get("height").Int()}
		image.Pixels = make([]byte, 4*image.Width*image.Height)
		js.CopyBytesToGo(image.Pixels, decoded.Get("data"))
		imports[p].SetImage(args[0].String(), image)
		return nil
	}
	methods["modelFinish"] = func(p *player.Player, _ []js.Value) any {
		model, imported := imports[p].Finish()
		delete(imports, p)
		p.SetModel(model)
		return imported
	}
	methods["modelAbandon"] = action(func(p *player.Player) { delete(imports, p) })
	methods["modelClear"] = action(func(p *player.Player) { p.SetModel(nil) })
}
