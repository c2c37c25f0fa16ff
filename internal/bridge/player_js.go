package bridge

import (
	"syscall/js"

	"instancinglab/internal/player"
	"instancinglab/webgl"
)

func init() {
	methods["keys"] = func(*player.Player, []js.Value) any { return player.Keys() }
	methods["state"] = question((*player.Player).State)
	methods["stats"] = question((*player.Player).Stats)
	methods["report"] = question((*player.Player).Report)
	methods["code"] = question((*player.Player).Code)
	methods["requested"] = question((*player.Player).Requested)
	methods["finished"] = question((*player.Player).Finished)
	methods["drawAll"] = question((*player.Player).DrawAll)
	methods["detach"] = action((*player.Player).Detach)
	methods["lose"] = action((*player.Player).Lose)
	methods["interrupt"] = action((*player.Player).Interrupt)

	methods["tick"] = func(p *player.Player, args []js.Value) any { return p.Tick(args[0].Bool()) }
	methods["attach"] = func(p *player.Player, args []js.Value) any {
		p.Attach(webgl.New(args[0]))
		return nil
	}
	methods["resize"] = func(p *player.Player, args []js.Value) any {
		p.Resize(args[0].Int(), args[1].Int(), float32(args[2].Float()))
		return nil
	}
	methods["orbit"] = func(p *player.Player, args []js.Value) any {
		return p.Orbit(args[0].Float(), args[1].Float(), args[2].Float())
	}
	methods["set"] = func(p *player.Player, args []js.Value) any { return p.Set(changesOf(args[0]), args[1].Truthy()) }
	methods["defaults"] = func(p *player.Player, args []js.Value) any {
		defaults := map[string]string{}
		for _, change := range changesOf(args[0]) {
			defaults[change.Key] = change.Text
		}
		return p.SetDefaults(defaults)
	}
}

// changesOf reads an array of [key, text], where null text unsets the key.
func changesOf(pairs js.Value) []player.Change {
	changes := make([]player.Change, pairs.Length())
	for index := range changes {
		pair := pairs.Index(index)
		text := pair.Index(1)
		changes[index] = player.Change{Key: pair.Index(0).String(), Text: text.String(), Unset: text.IsNull()}
	}
	return changes
}
