# Things people do that labels and leaflets warn about.
driving: {also: [drive, drive car, driving vehicle, operate motor vehicle, behind wheel, drove, operating vehicle]}
operating machinery: {also: [use machinery, using machines, heavy machinery, operate machines, power tools, forklift, machinery, using tools]}
hazardous activity: {also: [dangerous activity, hazardous task, activities requiring alertness, activities requiring mental alertness, dangerous task]}
working at heights: {is: [hazardous activity], also: [climbing ladder, up ladder, scaffolding]}
cycling: {also: [ride bike, riding bicycle, bike ride]}
flying: {also: [air travel, flight, plane journey, on plane, by plane], maybe: [fly]}
long journey: {also: [long trip, long car journey, long distance travel]}
long-haul flight: {is: [flying, long journey], also: [long flight]}
travel abroad: {also: [foreign travel, going abroad, travelling abroad, overseas travel, traveling overseas]}
high altitude: {also: [mountain climbing]}
scuba diving: {also: [scuba]}
swimming: {also: [swim]}
sun exposure: {also: [sunlight, sunbathing, out in sun, exposure to sun, uv light, ultraviolet light, uv exposure, sunshine, go in sun], maybe: [sun, tanning]}
sunbed: {is: [sun exposure], also: [tanning bed, sunlamp, sun lamp, tanning booth, sun bed]}
heat exposure: {also: [hot weather, heatwave, heat wave, extreme heat, exposure to heat, hot climate]}
sauna or hot tub: {is: [heat exposure], also: [sauna, hot tub, jacuzzi, steam room, hot bath]}
heating pad: {is: [heat exposure], also: [heat pad, electric blanket, hot water bottle, heat lamp]}
cold exposure: {also: [cold weather, exposure to cold]}
physical exercise: {also: [working out, workout, physical activity, gym, jogging, exertion, playing sport, go for run], maybe: [sport, exercise]}
strenuous exercise: {is: [physical exercise], also: [vigorous exercise, intense exercise, heavy exercise, marathon, strenuous activity, hard workout]}
heavy lifting: {also: [lifting weights, weightlifting, weight lifting]}
contact sport: {is: [physical exercise], also: [rugby, martial arts]}
sexual activity: {also: [having sex, intercourse, sexual intercourse, sexually active], maybe: [sex]}
shift work: {also: [night shift, working nights]}
lying down: {also: [lie down, lying flat, lie flat]}
stopping a medicine suddenly: {also: [abrupt discontinuation, abrupt withdrawal, abrupt cessation, stop suddenly, suddenly stop, cold turkey, stop abruptly, abruptly stop, abruptly discontinue, sudden withdrawal, sudden discontinuation, discontinue abruptly, stop taking it suddenly, stop it suddenly]}
stopping smoking: {also: [quit smoking, smoking cessation, giving up smoking, gave up smoking]}
tattoo or piercing: {also: [tattoo, body piercing, ear piercing]}
waxing or skin resurfacing: {also: [dermabrasion, chemical peel, laser resurfacing, wax epilation, leg waxing]}
open flame: {also: [naked flame]}
