### Portuguese, model-translated from en.ftl. No native speaker has checked it.

## Counts, and messages of several lines

ordinal-suffix = º
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] Nenhum
       *[other] { $count }
    }
cup-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } volta
       *[other] { $length }, { $laps } voltas
    }
editor-problems =
    { $count ->
        [one] { $count } problema: ver
       *[other] { $count } problemas: ver
    }
import-stray-points =
    { $count ->
        [one] Um ponto solto ficou de fora.
       *[other] { $count } pontos soltos ficaram de fora.
    }
import-no-fix =
    { $count ->
        [one] Uma linha sem posição ficou de fora.
       *[other] { $count } linhas sem posição ficaram de fora.
    }
import-filled-cells =
    { $count ->
        [one] Uma célula vazia foi preenchida.
       *[other] { $count } células vazias foram preenchidas.
    }
import-stops =
    { $count ->
        [one] Uma parada ficou de fora.
       *[other] { $count } paradas ficaram de fora.
    }
import-laps =
    { $count ->
        [one] Uma volta foi mantida.
       *[other] Foi usada a média de { $count } voltas.
    }
import-eased-corners =
    { $count ->
        [one] Uma curva fechada demais para a largura foi suavizada.
       *[other] { $count } curvas fechadas demais para a largura foram suavizadas.
    }
finale-figures =
    { $merging }
    Draws da torcida à vista: { $crowd }
    Total de draws: { $draws }
    Quadro: { $milliseconds } ms
geometry-figures =
    { $radius }
    Roda esquerda { $left }°
    Roda direita { $right }°

## Units, names and errors

error-other = Não deu certo: { $detail }
error-file = Não dá para usar { $file }: { $detail }
error-storage = Não deu para salvar { $file }. { $cause }
storage-full = O armazenamento do aparelho está cheio.
storage-blocked = O armazenamento do aparelho está bloqueado ou é só de leitura.
storage-in-use = Outro programa está com ele aberto.
error-grid = No grid desta pista só cabem { $room } dos { $cars } carros. Corra com menos.
code-not-a-code = Isso não é um código do jogo, nem um link com código.
code-too-long = Isso é longo demais para ser um código.
code-damaged = O código está corrompido ou incompleto. Copie tudo de novo.
code-newer = O código vem de um Switchback mais novo. Abra com essa versão.
refusal-too-long = Uma pista pode ter no máximo 100 km
refusal-out-of-range = Isso passa do limite de uma pista
refusal-no-such-point = Esse ponto não existe
refusal-no-road = Desenhe a estrada primeiro
refusal-too-near = Está perto demais do último ponto
refusal-boost = A faixa de turbo pede um trecho comum
refusal-start = A largada pede um trecho comum
refusal-no-room = Isso não cabe aqui. Precisa de uma reta longa, longe da largada.
refusal-no-fork = Não cabe um desvio aqui. Ele precisa de terreno livre, longe da largada e de outros desvios.
refusal-no-hazard = Não cabe um obstáculo aqui. Ele precisa de um trecho comum, longe da largada, de manobras e de outros obstáculos.
refusal-no-turn = O paredão pede uma curva longa, longe da largada
refusal-short-stretch = Escolha um trecho maior
refusal-side-road = Isso só vale na via principal
refusal-no-fix = Não dá para corrigir sem estragar o que você fez. Mova os pontos ao redor.
scene-out-of-range = O valor deve ser de { $least } a { $most }
scene-full = Não cabe mais nenhum desses na cena
unit-metres = { $value } m
unit-kilometres = { $value } km
unit-degrees = { $value }°
unit-percent = { $value }%
on = Sim
off = Não
venue-seeded = { $mode }, semente { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } s
replay-unfinished = não terminou
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (regras { $version })

## Devices

controls-one-button = Um botão
controls-full = Completos
no-key = sem tecla
device-key = Tecla { $key }
device-letters = WASD
device-arrows = Setas
device-pad = Controle { $number }
device-touch = Toque
device-phone = Celular { $number }
device-vacant = Aperte e entre

## Cameras and names on the road

camera-chase = Externa
camera-bonnet = Capô
camera-overhead = Aérea
camera-back = Traseira
camera-tv = TV
camera-free = Livre
zone-banked-turn = Curva inclinada
zone-boost = Turbo
zone-skid-pad = Derrapagem
zone-slalom = Slalom
zone-ramps = Rampas
zone-bumps = Lombadas
zone-slope = Ladeira
player-number = Jogador { $number }
player-you = Você
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = Em { $item }
scene-surface = Cena
skip = Pular
press-to-skip = Aperte para pular
page = Página
page-of = { $page } de { $pages }
back = Voltar
screen-heading = Tela: { $heading }
tool-down = { $tool }: menos
tool-up = { $tool }: mais
name = Nome
menu-value = { $caption }: { $value }
menu-row = { $label }, linha { $number }
menu-previous = { $caption }: anterior

## The HUD

timing-perfect = PERFEITO!
timing-early = CEDO
timing-late = TARDE
timing-too-early = MUITO CEDO
timing-too-late = MUITO TARDE
timing-no-mark = SEM MARCA AQUI
timing-gained = Ganhou { $seconds } s
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = LARGADA
gesture-drift = DRIFT
gesture-gear = MARCHA
gesture-landing = POUSO
blip-pass = PASSAR
blip-shove = EMPURRAR
blip-block = FECHAR
blip-empty = AINDA SEM TURBO
habit-shoves = Empurra
habit-blocks = Dá fechada
habit-saves = Guarda turbo
habit-spends = Usa logo o turbo
habit-gives-way = Dá passagem
habit-steady = Constante
timing-lift-sooner = SOLTE ANTES
mark-lift = SOLTE
mark-press = APERTE
fork = Desvio
fork-hold = SEGURE
fork-main-road = Via principal
fork-side-road = Desvio
fork-shorter = { $metres } a menos. { $catch }
fork-longer = { $metres } a mais. { $catch }
fork-narrow = Estreito
fork-guarded = Protegido
fork-gap = Vão
fork-gap-boost = O vão exige turbo
fork-gap-too-wide = O vão é largo demais
gap-boost = TURBO AGORA
hazard-clear = LIVRE
hazard-boost = TURBO OU SOLTE
banner-author-beaten = Você superou o autor!
hud-author = Autor { $time }
lesson-hold = SEGURE
lesson-let-go = SOLTE
lesson-press = APERTE!
lesson-blip = REPIQUE!
lesson-blip-how = solte e aperte, rápido
lesson-anywhere = na tela
lesson-any-key = uma tecla
lesson-done = { $prompt } Feito
hud-boost = TURBO
hud-boosts =
    { $count ->
        [0] { $count } turbos
        [one] { $count } turbo
       *[other] { $count } turbos
    }
hud-streak = ×{ $count }
hud-slipstream = VÁCUO
hud-attacking = Atacando!
hud-position = Em { $place } lugar
hud-reading = { $label } { $value }
hud-lap = Volta
hud-to-go = Faltam
hud-metres = Metros
hud-time = Tempo
hud-to-beat = Meta
hud-last = Última
hud-best = Melhor
unit-mph = mph
unit-milliseconds = { $value } ms
unit-kmh = km/h
hud-speed = { $speed } { $unit }
hud-seat = { $player }: { $device }
help-one-button-touch = Segure na tela. Solte nas listras, aperte na seta. Repique para usar o turbo.
help-one-button = Segure uma tecla. Solte nas listras, aperte na seta. Repique para usar o turbo.
help-full-touch = Direção à esquerda, acelerador à direita.
help-full = { $throttle } acelera, { $left } e { $right } viram, { $drift } faz drift, { $jump } pula e { $boost } usa o turbo.
unit-gravities = { $value } g
banner-go = VAI!
banner-ready = APERTE PARA LARGAR
banner-out = FORA!
banner-last-left = SÓ SOBROU VOCÊ!
banner-finish = CHEGADA!
banner-shortcut = ATALHO +{ $distance }
banner-near-miss = POR UM TRIZ!
banner-life-back = VIDA DE VOLTA!
banner-shoved = { $name } empurrou você
banner-rescue = DE VOLTA À PISTA
banner-wrong-way = CONTRAMÃO
banner-edge = O ABISMO VEM AÍ
banner-final-lap = ÚLTIMA VOLTA
banner-lap = VOLTA { $lap }
pause = Pausar
player-wins = { $player } VENCEU!
seat-out = { $number } FORA
seat-vacant = { $number } Aperte
hud-edge = ABISMO { $distance }
touch-go = Vai
medal-time = { $medal } { $time }
hud-ghost = Fantasma { $time }
hud-older-ghost = Fantasma de regras antigas

## Storage and sharing

restore-failed = O backup não foi restaurado, então guarde o arquivo.
restored = Backup restaurado. Novos: { $added }. Numerados ao lado dos seus: { $renamed }. Já existentes: { $known }.
restored-unreadable = Opções e recordes ilegíveis, guardados à parte: { $count }.
restored-settings = Agora valem as opções do backup.
restored-own-settings = Suas opções foram mantidas.
restore-take-settings = Usar as opções dele
tuning-refused = Esse valor não é aceito: { $detail }
tuning-would-overwrite = Não foi salvo, pois apagaria sua edição. Corrija o arquivo primeiro.
stands-fault = As arquibancadas estão com a torcida de sempre. { $cause }
open-with-its-files = Abra o arquivo junto com os modelos que ele cita. { $cause }
exported = Salvo como { $file }
no-dialog-export = A janela de arquivos não abriu. Instale xdg-desktop-portal ou zenity.
no-dialog-open = A janela de arquivos não abriu. Instale xdg-desktop-portal ou zenity.
copied-link = Link copiado. Mande para um amigo.
not-copied = Não foi copiado: o navegador bloqueou a área de transferência.
link-lacks-set = Esta estrada é feita com peças suas, então só abre com esse mesmo kit. Um arquivo leva os dois.
link-lacks-models = Seus modelos ficam de fora. Um backup leva todos.
send-as-backup = Fazer backup
props-fault = Um objeto ficou de fora. { $cause }
link-lacks-car = Seu carro não é de fábrica, então nem ele nem seu resultado vão junto. Um arquivo leva os dois.
link-lacks-both = Só abre com as suas peças, e não leva seu carro nem seu resultado. Um arquivo leva tudo.
send-as-file = Enviar arquivo
link-missing-set = Esta estrada usa peças criadas por alguém, que você não tem ou já alterou. Peça o arquivo.
scanning-on-by-pointer = Varredura ligada: toque na tela quando o destaque chegar ao que você quer. Segure por 3 segundos para desligar.
scanning-off = Varredura desligada.
settings-reset = Redefinir opções
settings-were-reset = As opções voltaram ao padrão. As corrompidas foram guardadas à parte e entram no backup.
car-tuned = { $name } (tunado)
car-saved = Salvo como { $name }
car-unsaved = Você vai perder { $name } ao fechar o jogo. Guardar?
car-keep = Guardar
copied-code = Código copiado. Mande para um amigo.
nothing-to-paste = Copie um código ou um link primeiro
document-gone = { $file } não existe mais
document-forked = Houve alterações em outra aba, então sua versão virou uma cópia. As duas foram mantidas.
draft-failed = Suas alterações não estão sendo salvas.
document-saved-copy = Salvo como cópia, pois houve alterações em outra aba. As duas versões foram mantidas.
not-saved = Não foi salvo.
scanning-on = Varredura ligada: aperte quando o destaque chegar ao que você quer. Desligue em Opções.
model-warning = Sobre o modelo deste carro: { $detail }
challenge-other-road = A estrada deste replay foi montada de um jeito diferente do atual, então dá para assistir, mas não correr
storage-failed = { $outcome } { $cause } Baixe uma cópia para não perder nada.
download = Baixar
storage-unkept = Dá para jogar, mas o que for novo se perde ao fechar o jogo.
result-not-stored = Este resultado ainda não foi salvo. O jogo segue tentando enquanto estiver aberto. { $cause }
document-draft-set-aside = O arquivo mudou depois das suas alterações não salvas, então elas viraram uma cópia na lista. As duas versões foram mantidas.
backup-lacks-model = Nada foi exportado, pois falta um modelo. { $cause }
backup-the-rest = Exportar o resto

## The title, and what is opened from outside

link-refused = Não dá para abrir este link. { $cause }
shared-track = Pista recebida
link-not-kept = Dá para correr nesta pista, mas ela não foi salva.
link-kept = { $name } agora está nas suas pistas
imported-many = Arquivos importados: { $count }.
files-more-refused = Outros arquivos recusados: { $count }. Abra um por vez para ver o motivo.
too-many-players = Não dá para jogar com { $count }; uma corrida tem de 1 a { $most } jogadores
offer = A seguir
offer-first = Quatro corridas valendo pontos. Comece aqui.
offer-streak =
    { $count ->
        [one] Corra na estrada de hoje e some dois dias seguidos
       *[other] Mantenha sua sequência de { $count } dias
    }
tile-career = Carreira
tile-career-about = Copas, provas e duelos valendo estrelas
tile-quick-race = Corrida rápida
tile-quick-race-about = Qualquer pista, contra rivais
tile-time-trial-about = Busque medalhas contra seu melhor fantasma
tile-sprint-about = Chegue primeiro numa estrada que se monta sozinha
tile-survival-about = Três vidas numa estrada que desaba
tile-daily = Estrada do dia
tile-daily-about = Mesma estrada, carro e variante para todos, só hoje
party = Festa
tile-party-about = Tela dividida, ou até oito na mesma tela
tile-garage = Garagem
tile-garage-about = Escolha um carro e teste
tile-editor = Editor
tile-editor-about = Cinco toques fazem uma pista
replays = Replays
tile-replays-about = Suas melhores corridas e as dos amigos
settings = Opções
tile-settings-about = Controles, som, imagem e acessibilidade
more = Mais
tile-more-about = Códigos, arquivos, backups e o diretor
tile-paste = Colar código
tile-paste-about = Corra na pista ou estrada que um amigo mandou
open-file = Abrir arquivo
tile-open-about = Circuito, pista, carro, replay, cena, peça de estrada ou backup
tile-export = Exportar tudo
tile-export-about = Suas criações, suas conquistas e sua identidade online, num arquivo privado
tile-director = Diretor
tile-director-about = Ponha um carro num trajeto e filme
tile-finale = Apoteose
tile-finale-about = O desfile da vitória no meio da torcida
tile-full-screen = Tela cheia
tile-full-screen-about = Ative ou desative a tela cheia
tile-back-about = Para a tela inicial
tile-quit = Sair
tile-quit-about = Fechar o jogo
title-one-switch = Usa acionador? Segure por 3 segundos.
title-one-switch-touch = Usa acionador? Segure aqui por 3 segundos.
tile-tracks-about = Suas pistas, inclusive as excluídas

## Screen: belongings

your-cars = Seus carros
your-scenes = Suas cenas
your-sets = Seus kits
your-replays = Seus replays
your-rivals = Seus rivais
sets-about = Escolha um para mudar as peças, renomear ou excluir.
sets-new = Copiar o padrão
rename-or-delete = Renomear ou excluir
belongings-none = Você ainda não tem nada aqui.
belongings-about = Escolha um item para renomear ou excluir.
belongings-none-deleted = O que você exclui fica guardado aqui.
belonging-about = O que você exclui pode ser recuperado na Lixeira.
belonging-deleted = Você excluiu { $name }
rename = Renomear
renamed = Agora se chama { $name }
rename-unchanged = Digite um novo nome primeiro
rename-empty = O nome precisa de pelo menos uma letra
rename-taken = Outro kit já tem esse nome
rename-unportable = O nome do kit só aceita letras simples, números e espaços, sem barra nem dois-pontos, e sem ponto no início ou no fim

## Screen: cups

cup-rivals = Rivais: { $level }
cup-best = Seu melhor: { $place }
cup-go-on = { $points }, { $place }. Siga para a corrida { $number }
cup-restart = Recomeçar
cup-restart-about = Ao recomeçar, você perde os pontos feitos. Sua melhor posição fica.
cup-restart-now = Zerar os pontos
cup-card = { $cup }. { $status }
cup-champion = É CAMPEÃO!
continue = Continuar
cup-raced-elsewhere = Esta etapa já foi disputada em outra aba, e vale aquele resultado.
cup-standings = Classificação
cup-after = Após a corrida { $number } de { $races }
cups-own = Suas copas
cups-own-about = Junte quatro pistas quaisquer numa copa. Ela guarda cópias das pistas como estão na hora, sem os seus modelos.
cup-new = Nova copa
my-cup = Minha copa
cup-delete-which = Escolha a copa a excluir. Os resultados ficam.
cup-pick-tracks = Uma copa tem { $count } pistas. Toque em uma para pôr ou tirar.
cup-podium = Pódio
cup-next-race = Próxima etapa

## Screen: director

my-scene = Minha cena
geometry-straight = Reta
geometry-radius = Raio { $metres } m
scenes-new = Nova cena
scenes-finale = Cópia da apoteose
scenes-about = Um carro num trajeto, e as câmeras que o filmam.
timeline-shot = Tomada { $number }: { $name }
timeline-key = Chave de vel. { $number }
director-no-road = Ainda não há estrada. Trace uma em Trajeto.
director-move-camera = Toque no chão para mover a câmera
scenes = Cenas
director-path = Trajeto
director-plan = Planta
director-lens = Lente
undo = Desfazer
redo = Refazer
save = Salvar
exit = Sair
play = Play
speed = Velocidade
length = Extensão
director-crowd = Torcida
director-cheer = Vibrar
director-dusk = Poente
director-day = Dia
director-circle = Círculo
unit-metres-a-second = { $value } m/s
unit-times = { $value }×
director-time = Tempo
director-slide = Deslize
director-angle = Ângulo
director-distance = Distância
height = Altura
director-sweep = Arco
director-rise = Subida
director-zoom = Zoom
director-watch = Assistir
director-show-tools = Ver ferramentas
director-pick = Escolher
director-picked = { $number }/{ $count }
scene-unsaved = A cena { $name } não foi salva. Ficou como rascunho.
scene-too-heavy = A cena está pesada demais: { $detail }
director-figures = Draws { $draws } (torcida { $crowd }) · Ossos { $joints } · Triângulos { $triangles } · Texturas { $megabytes } MB
director-aim-car = Mira: carro
director-aim-point = Mira: ponto
director-aim-person = Mira: pessoa
director-aim-hint = Toque no carro, numa pessoa ou no chão
director-set = Cenário
director-drop-hint = Abra seu carro, personagens e objetos.
director-move-hint = Arraste, ou toque onde deve ficar.
director-your-car = O seu
director-open-car = Abrir carro
director-dressing = Decoração
director-prop = Objeto
director-add-prop = Pôr objeto
director-open-prop = Abrir objeto
director-turn = Giro
director-size = Tamanho
director-copy = Copiar
director-paint = Pintar
director-erase = Apagar
director-brush = Pincel
director-paint-hint = Arraste pelo chão. As pessoas ficam fora do caminho do carro e das câmeras.
director-no-room = Pessoas sem lugar: { $count }. Pinte uma área maior.
director-add-person = Pôr pessoa
director-person-hint = Toque onde a pessoa deve ficar.
director-in-the-way = A pessoa fica no caminho do carro ou de uma câmera em { $time } s.
director-open-character = Abrir modelo
director-cast = Elenco
director-people = Pessoas
director-outfits = Figurinos
director-outfit = Figurino
director-triangles = Triângulos
director-doing = Ação
director-face-car = Olhar carro
director-phase = Fase
director-character = Personagem
director-no-clip = Nenhuma
director-no-limit = Livre
director-export = Exportar
director-export-film = Exportar filme
director-land = Terreno, luzes
director-joints = Ossos por draw
director-report = Omitidos
omitted-part = { $detail }
omitted-land = O filme não tem estrada, terreno nem luzes.
omitted-stands = O filme não tem ninguém nas arquibancadas.
omitted-effects = O filme não tem céu, neblina, fumaça, marcas de pneu, luzes de freio nem confete.
delete = Excluir
done = Pronto

## Screen: editor

track-draft = Rascunho
track-changed = Alterada
track-unreadable = Ilegível
track-needs-mending = precisa de reparo
track-caption = { $state }, { $size }
track-brought-back = { $name } voltou
track-not-brought-back = Ela continua entre as pistas excluídas.
deleted-none = As pistas que você exclui ficam guardadas aqui.
deleted-about = Escolha uma para recuperar.
deleted-heading = Pistas excluídas
imported = Você importou { $name }.
import-off-lap = Um trecho de { $length } alheio à volta, como os boxes, ficou de fora.
import-left-open = As pontas estão a { $length } uma da outra, então não é um circuito.
import-between-edges = Foi usada a linha do meio entre as bordas da estrada.
import-narrowed = A largura ficou em { $length }, para manter as curvas fechadas.
import-one-run = Só o primeiro de vários percursos foi mantido.
import-widened = A estrada foi alargada para { $length }.
import-odd-size = { $length } é um tamanho estranho para um circuito assim.
import-no-scale = Desenhos não têm escala, e este ficou com { $length }.
import-closed-gap = Um vão de { $length } entre as pontas foi fechado.
import-moved-apart = Trechos que corriam lado a lado foram afastados, ao longo de { $length }.
import-length-changed = A suavização mudou a extensão em { $percent }%.
import-unused-columns = Nenhuma altura foi encontrada, e estas colunas foram ignoradas: { $names }.
reading-line = Linha { $number }: { $length }
reading-named-line = Linha { $number }, { $name }: { $length }
reading-heights = Alturas
reading-widths = Larguras
reading-longitude-first = Longitude, depois latitude
reading-latitude-first = Latitude, depois longitude
reading-metres = Metros
reading-y-up = Y para cima
reading-z-up = Z para cima
reading-main = { $name }: { $length }
reading-lap = Outra volta: { $length }
reading-named-lap = Via { $name }: { $length }
reading-scaled = Tamanho × { $scale }
reading-closed = Fechada em circuito
question = Qual é o certo?
question-about = Há mais de um jeito de ler { $file }.
track-unsaved = A pista { $name } não foi salva, então a Corrida rápida não tem a versão atual. Ficou como rascunho.
editor-stands =
    { $count ->
        [one] Um personagem seu agora lota as arquibancadas.
       *[other] { $count } personagens seus agora lotam as arquibancadas.
    }
back-to-editor = Voltar ao editor
my-track = Minha pista
editor-too-little = Falta estrada; toque no chão para pôr mais pontos
editor-broken = A estrada tem defeitos; corrija antes o que está marcado
editor-saved-broken = Pista salva. Ela precisa de reparo antes de você correr.
editor-mended = A estrada foi corrigida antes. Desfazer reverte isso.
flaw-tight = Muito fechada
flaw-steep = Muito íngreme
flaw-low = Pouca altura livre
flaw-crowded = Sem espaço aqui
flaw-tangled = Muito enrolada
flaw-jump = Nenhum carro faz este salto
flaw-run-up = Falta reta para embalar
flaw-start = Sem lugar para a largada
flaw-short = Pista curta demais
flaw-fork-adrift = Esta ponta está fora da estrada
flaw-fork-start = Desvio colado na largada
flaw-fork-stunt = O desvio pede trecho comum
flaw-fork-overlap = Desvios muito juntos
flaw-fork-close = Este desvio não se afasta da via
flaw-hazard = Sem passagem justa
flaw-roof = Um salto bate neste teto
flaw-trap = O rival bateu aqui
fix = CORRIGIR
fix-problem = Corrigir problema { $number }: { $problem }
editor-hint-start = Toque no chão para pôr a largada, ou desenhe uma volta num traço só
editor-hint-stretch = Toque no ponto onde o trecho termina
editor-hint-raise = Toque ou arraste no chão. Um morro alto sobre a estrada vira túnel.
editor-hint-brush = Toque ou arraste no chão
editor-hint-place = Toque para pôr um. Arraste para espalhar árvores, rochas ou prédios.
editor-hint-scenery = Escolha algo para pôr, ou toque no que já existe para alterar
editor-hint-prove = Assine e dê uma volta com um carro de fábrica para marcar o tempo do autor
editor-hint-again = Toque de novo: a estrada acompanha
editor-hint-drag = Arraste um ponto para mover. Toque na estrada para criar outro.
tracks = Pistas
share = Enviar
editor-drive = Pilotar
editor-timing = Um rival está marcando os tempos das medalhas
editor-surprise = Surpresa
editor-open-ends = Abrir
editor-close-ends = Fechar
editor-reverse = Inverter
editor-all-widths = Largura geral
editor-see-all = Ver tudo
editor-width = Largura
editor-edges = Bordas
editor-both-sides = Dois lados
editor-left-side = Esquerda
editor-right-side = Direita
editor-stunts = Manobras
editor-corkscrew = Parafuso
editor-wall-ride = Paredão
editor-size = Tamanho
editor-tunnel = Túnel
editor-hazard = Obstáculo
editor-period = A cada
editor-phase = Começa em
editor-more = Mais
editor-select = Selecionar
editor-mirror = Espelhar
editor-copied = Copiado. Escolha um ponto, depois Mais e Colar.
editor-drive-here = Daqui
editor-scenery = Cenário
editor-own-model = Seu modelo
editor-landmark = Atração
editor-erase = Apagar
editor-sign-text = Texto
editor-land = Terreno, céu
editor-raise = Elevar
editor-lower = Rebaixar
editor-level = Nivelar
editor-brush = Pincel
editor-author = Autor
editor-your-name = Seu nome
editor-prove = Validar
editor-proved = Tempo do autor: { $time }. Ele some se a estrada mudar.
editor-turn = Giro
editor-boost-pad = Faixa de turbo
editor-bank = Inclinar
editor-jump = Salto
editor-loop = Loop
editor-boost = Turbo
editor-start = Largada
tracks-new = Nova
tracks-import = Importar
tracks-paste = Colar
tracks-copy = Copiar
tracks-open = Abrir
tracks-deleted = Lixeira
track-copy-name = { $name } (cópia)
track-copied = Salva como { $name }
track-deleted = Você excluiu { $name }. Recupere com Desfazer ou, quando quiser, na Lixeira.
track-not-deleted = Ela estará de volta quando você reabrir o jogo.
track-changed-elsewhere = Ela acabou de ser alterada em outra aba, então não foi excluída.
track-back-already = Ela já foi recuperada em outra aba.

## Screen: finale

merging-none = Sem combinar
merging-by-character = Combinado por personagem
merging-by-outfit = Combinado por figurino
merging-whole = Tudo mesclado
you-win = VOCÊ VENCEU!
finale-draws = Draws

## Screen: garage

curve-help = Toque num ponto e depois arraste.
curve-add = Adicionar ponto a { $curve }
curve-remove = Remover ponto de { $curve }
tuning-help = Deslize numa linha, ou toque nela para digitar um número.
tuning-label = { $table }: { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name }, agora { $value }
tuning-not-a-number = Isso não é um número, então nada mudou
rating-power = Potência
rating-grip = Aderência
rating-off-road = Off-road
rating = { $label } { $eighths } de 8
playground = Área de testes
saved = Salvo
revert = Reverter
tuning-built-in = De fábrica; salvar cria uma cópia
rivals-about = Escolha um para ajustar enquanto ele pilota. Os seus entram no grid da Corrida rápida.
rivals-new = Novo rival
rival-new-name = Rival { $number }
rival-saved = Salvo: { $name }
rival-colour = Cor
rival-any = Qualquer
back-to-rivals = Voltar aos rivais
intent-lane = Faixa
intent-look-ahead = Antecipação
intent-separation = Separação

## Screen: party

party-one-camera = Câmera única
party-split = Tela dividida
party-view = Visão
party-seed = Semente { $seed }
party-mode = Modo
party-where = Local
party-others = Outros carros
party-clear = Liberar vagas
party-seat = Vaga { $number }: { $device }
party-join-full = Para entrar, aperte W, Shift direito ou um botão do controle, ou toque numa vaga.
party-join = Para entrar, aperte uma letra ou um botão do controle, ou toque numa vaga.

## Screen: piece

piece-model-warning = Sobre o modelo: { $detail }
piece-made-one-way = Um rival não conseguiu passar no sentido contrário, então a peça ficou de mão única.
piece-tilted = Uma ponta tem inclinação de { $angle }, então a peça só entra onde o kit tiver pontas que encaixem.
piece-uncertain-ends = A estrada também poderia terminar nos lugares marcados com interrogação. Confira a entrada e a saída.
piece-other-end = ?
piece-own-scale = A escala do kit é { $scale }, então esta peça tem escala própria.
piece-refitted = Ela teria { $width } de largura, e as peças do kit têm { $usual }, então foi ajustada para encaixar.
piece-odd-width = Ela tem { $width } de largura, e as peças do kit têm { $usual }.
set-about = Quanto maior o peso, mais a peça aparece.
set-made = Kit { $name } criado. Use em Sprint ou Sobrevivência.
set-weight = × { $weight }
set-uses = Usar { $name }
set-remove = Remover
set-removed = Você removeu { $name }
set-add = Adicionar peça
set-makes-no-road = O kit não forma mais uma estrada. { $cause }
piece-entry = ENTRADA
piece-exit = SAÍDA
piece-facts = { $name }: { $length } de extensão, na escala { $scale }. Um rival já testou.
piece-add = Pôr no kit
piece-weight = Peso
piece-set = Kit
piece-one-way = Mão única
cancel = Cancelar
piece-not-added = A peça não foi adicionada.
piece-new-set = { $name } (novo)
piece-added = { $piece } entrou no kit { $set }. Use esse kit em Sprint ou Sobrevivência.
piece-added-too-few = { $piece } entrou no kit. Faltam mais peças, como uma reta, para formar uma estrada.

## Screen: race

debug-velocity = Velocidade
debug-drive = Força motriz
debug-friction = Atrito de deslize
debug-target = Alvo da direção
debug-springs = Raios e molas das rodas
debug-look-ahead = Antecipação dos rivais
debug-state = Estado
debug = Depuração
debug-plan = Peças ativas e planejadas
occupied-cells = Células ocupadas
flyover-open = { $length }, de ponta a ponta
next-track = Próxima pista
new-road = Nova estrada
pad-gone = O controle do Jogador { $number } desconectou. Aperte uma tecla ou um controle livre para assumir a vaga.
resume = Continuar
restart = Reiniciar
camera = Câmera
car = Carro
controls = Controles
tuning-panel = Painel de ajustes
debug-panel = Depuração
title-screen = Tela inicial
pause-keys = { $rescue } põe você de volta na pista, e { $restart } reinicia.
paused = Pausado
party-empty = Ninguém entrou ainda
race-again = Correr de novo
back-to-party = Voltar à festa
back-to-garage = Voltar à garagem
paused-idle = Pausado, pois ninguém estava pilotando
close = Fechar

## Screen: replays

replay-best = Melhor: { $title }
unreadable-file = Ilegível: { $file }
replays-none = Termine uma corrida, e a sua melhor fica guardada aqui.
replays-about = Abra o arquivo de um amigo para correr contra ele.
replay-player = Jogador
replay-skip-back = -{ $seconds } s
replay-skip-on = +{ $seconds } s
replay-race = Desafiar
clip-save = Salvar clipe
clip-filming = Filmando os dez melhores segundos: { $percent }
photo = Foto
photo-about = Arraste para girar em volta do carro. Faça pinça ou role para aproximar.
photo-distance = Distância
photo-lens = Lente
photo-tilt = Inclinar
photo-aim = Mira
photo-save = Salvar foto
picture-lost = A placa de vídeo não devolveu a imagem. Tente de novo.
replay-keep = Guardar
replay-export = Exportar
replay-too-large = Este replay é grande demais para um arquivo: { $detail }
replay-not-kept = O replay não foi guardado.
replay-kept = Guardado em Replays
replay-without-model = O replay não tem o modelo desse carro. { $cause }
timeline = Timeline

## Screen: results

results-beat-link = Você venceu por { $gap }. Mande sua resposta!
results-tied-link = Empate! O resultado foi idêntico.
results-player-place = { $player }: { $place }
results-against-best = { $gap } do seu recorde, { $time }
results-trial = { $time } com o { $car }. { $medal }
results-short-of-link = Você perdeu por { $gap }
watch-replay = Ver replay
results-record = Seu recorde é { $distance }
results-new-record = Novo recorde!
results-best-lap = Melhor volta
results-lasted = Durou
results-place = { $place } LUGAR
results-out = fora
results-racing = correndo
results-row = { $place }, { $name }, { $result }
results-no-time = SEM TEMPO
results-no-medal = Sem medalha
results-best = RECORDE PESSOAL
results-sector = Setor { $number }
results-lap = Volta { $number }

## Screen: road

built-in = Padrão
race = Correr
road-seed = Semente: digite uma
road-pieces = Peças
road-think = Ver a montagem
road-today = Semente de hoje
road-random = Sortear estrada
road-copy = Copiar código
road-alone = Sem rivais, vale o recorde de distância
think-live = Ativas: { $count }
think-planned = Planejadas: { $count }
think-taken-back = Desfeitas: { $count }
think-backing-out = SEM SAÍDA: VOLTANDO
shown = Visíveis
hidden = Ocultas
quick = Rápida
slow = Lenta

## Screen: settings

keys-waiting = Aperte uma tecla ou um botão do controle. Esc ou Cancelar deixa como está.
keys-about = Com um botão, qualquer tecla acelera, menos as de resgate, de reiniciar e de câmera.
keys-press-now = Aperte agora
keys-both = { $key }, { $button }
keys-reset = Teclas padrão
page-driving = Pilotagem
page-timing = Sincronia
page-sound = Som
page-picture = Imagem
page-access = Acesso
settings-heading = Opções: { $page }
keys = Teclas
setting-site = Endereço do site
address = Endereço
address-about = Onde este jogo fica na web. Com um endereço, Enviar copia o link inteiro.
address-in-use = Os links começam com { $site }
address-unusable = Isso não é um endereço da web, então Enviar copia só o código.
keys-swapped = { $action } usava esse comando, e agora usa { $key }.
keys-reserved = Esse comando tem uma função fixa.
setting-throttle = Acelerador
setting-guide = Traçado ideal
setting-ghost = Fantasma
setting-engines = Motores
setting-effects = Efeitos
setting-music = Música
setting-quality = Qualidade
setting-size = Escala da interface
setting-units = Velocidade em
setting-language = Idioma
language-system = Do sistema
language-missing = Não deu para baixar { $language }. Será usado assim que possível.
setting-speed = Ritmo do jogo
setting-motion = Reduzir movimento
setting-scan = Varredura
setting-controls-about = Um botão: o carro vira e freia sozinho. Completos: é tudo com você.
setting-camera-about = De onde você vê a corrida.
setting-auto-boost = Turbo automático
setting-auto-boost-about = Cada turbo dispara sozinho onde rende mais, sem você precisar repicar.
setting-screen-delay = Atraso da tela
setting-screen-delay-about = Para telas lentas: esse tempo é descontado de cada aperto.
setting-sound-delay = Atraso do som
setting-sound-delay-about = Para Bluetooth: o som crescente de cada marca sai com essa antecedência.
calibrate-screen = Medir tela
calibrate-sound = Medir som
calibration-eye = Aperte ou toque sempre que o ponteiro chegar ao pico. Para sair, pare de apertar.
calibration-ear = Aperte ou toque sempre que o som crescente terminar. Para sair, pare de apertar.
calibration-done = O atraso agora é de { $delay }.
calibration-scattered = Os apertos foram irregulares demais para medir, então nada mudou.
setting-throttle-about = Com Alternar, um aperto acelera e o seguinte solta.
setting-guide-about = Setas: acelere. Traços: mantenha. Barras: freie.
setting-ghost-about = Seu melhor desempenho na mesma corrida acompanha você.
setting-engines-about = O seu e os dos rivais.
setting-effects-about = Pneus, vento, batidas, menus e torcida.
setting-music-about = Cada tema tem sua própria música.
setting-quality-about = Auto reduz a qualidade até o jogo rodar liso.
setting-size-about = Os menus já ocupam a tela, então acima de 100% só o painel da corrida cresce.
setting-units-about = No velocímetro.
setting-language-about = Exceto o inglês, todos foram traduzidos por IA.
setting-speed-about = Desacelera a corrida toda, inclusive rivais e relógio.
setting-motion-about = Sem transições, linhas de velocidade, confete nem sobrevoos, e com lente fixa.
setting-scan-about = Para acionador: o destaque anda sozinho, e qualquer tecla ou toque escolhe. Para pausar, deixe o carro parado.
throttle-toggle = Alternar
throttle-hold = Segurar
scan-every = A cada { $seconds } s

## Screen: venues

laps = Voltas
level-mixed = Misto
rivals = Rivais
rival-skill = Nível
field = Grid
field-about = Quem larga onde, e com que carro.
field-driver = { $place } piloto
field-car = { $place } carro
field-reset = Redefinir
catch-up = Equilíbrio
pick-track = Escolha a pista
track-card = Pista { $number }: { $name }
best-time =
    { $laps ->
        [one] { $laps } volta { $time }
       *[other] { $laps } voltas { $time }
    }
under-older-rules = { $record } (regras antigas)
best-time-on = Recorde em { $name }: { $time }

## Dialogs and the page

dialog-known-files = O que o Switchback abre
dialog-all-files = Todos os tipos

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = Um jogo de corrida arcade que qualquer um joga com um só botão.
site-loading = Carregando
site-needs-script = O Switchback precisa de JavaScript.
site-needs-webgl = O Switchback precisa de WebGL2, que este navegador não tem ou desativou. Use um navegador mais novo ou ative a aceleração gráfica.
site-stopped = O Switchback parou. O que você salvou está seguro.
site-updating = Este link precisa de um Switchback mais novo. Baixando…
site-stalled = O download travou. Verifique sua conexão.
site-not-loaded = Não deu para carregar o Switchback. Verifique sua conexão.
site-retry = Recarregar
prompt-paste = Cole um código ou um link
prompt-copy = Copie isto e mande para um amigo
file-too-large = { $file } passa do limite de { $megabytes } MB.
file-unreadable = Não dá para ler { $file }. Escolha os arquivos diretamente.
storage-unreadable = Por enquanto, não dá para ler o que você salvou. { storage-blocked } O jogo continua.
link-no-update = Este link precisa de um Switchback mais novo, e não deu para baixar. O link continua no endereço, então tente mais tarde.
link-try-again = Tentar de novo
link-update-held = Este link precisa de um Switchback mais novo, mas atualizar apagaria o que não foi salvo. Baixe uma cópia e recarregue a página.
full-screen-refused = Este navegador não tem tela cheia.
sound-needs-tap = Para ter som, toque na tela ou aperte uma tecla. Neste navegador, o controle não basta.
full-screen-home = Para ter tela cheia, adicione o jogo à Tela de Início. Lá ele começa vazio, então exporte tudo antes e abra o arquivo por lá.
home-screen-empty = Jogou no Safari? Suas coisas ficaram lá. No Safari, use Mais e Exportar tudo, e abra o arquivo aqui.
home-screen-open = Abrir backup
export-advised = Este navegador pode apagar suas pistas e resultados se você ficar um tempo sem jogar. Baixe uma cópia para garantir.
offline-ready = Pronto para jogar offline

## The career

name-mirrored = { $name } (espelho)
name-in-class = { $name } { $class }
series-mirrored = { $class }, espelho
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, corrida { $number }
event-time-trial = Contrarrelógio: { $track }
event-duel = Duelo: { $rival }
career-heading =
    { $count ->
        [0] Carreira: { $count } estrelas
        [one] Carreira: { $count } estrela
       *[other] Carreira: { $count } estrelas
    }
career-class = Classe
career-races = Corridas avulsas
career-trials = Provas
career-duels = Duelos
career-locked = Com { $count } estrelas
career-needs =
    { $count ->
        [one] Falta uma estrela para liberar.
       *[other] Faltam { $count } estrelas para liberar.
    }
stock-cars-only = A carreira só aceita carros de fábrica, então você vai de { $car }.
stars-of-three = { $count } de 3 estrelas
stars-earned =
    { $count ->
        [one] Mais uma estrela! Total: { $total }.
       *[other] Mais { $count } estrelas! Total: { $total }.
    }
rewards-earned = Você ganhou: { $rewards }.
reward-cosmetic = { $kind }: { $name }
reward-series = Copas: { $series }
reward-next =
    { $count ->
        [one] Falta uma estrela para { $reward }
       *[other] Faltam { $count } estrelas para { $reward }
    }
goal-met = { $goal }: cumprido
goal-unmet = { $goal }: não cumprido
goal-finish = Termine
goal-win = Vença
goal-lead = Vença por { $distance }
goal-streak = Sequência de { $count }
goal-perfects = Perfeito em { $percent }% das marcas
goal-boosts =
    { $count ->
        [one] Use um turbo
       *[other] Use { $count } turbos
    }
goal-side-road = Pegue um desvio
goal-hits =
    { $count ->
        [0] Evite os obstáculos
        [one] No máximo { $count } batida
       *[other] No máximo { $count } batidas
    }
goal-timed = Cada { $gesture } em até { $milliseconds } ms
goal-within = Menos de { $seconds } s
goal-medal = Medalha de { $medal }
goal-podium = Suba ao pódio
goal-champion = Ganhe a copa
briefing-cup = Quatro corridas valendo pontos. Cada uma tem suas três estrelas.
    { $status }
briefing-race = Voltas: { $laps }. Você larga em quarto. Rivais: { $level }.
briefing-time-trial = Só você contra o relógio e o fantasma da sua próxima medalha.
duel-greeting = “{ $line }”
    Você { $wins }, { $rival } { $losses }. Os empurrões são fortes.
duel-vengeful =
    { $count ->
        [one] Você me empurrou da última vez. Eu não esqueci.
       *[other] Você me empurrou { $count } vezes. Eu contei. Minha vez.
    }
wardrobe = Estilo
wardrobe-locked = Junte { $count } estrelas para liberar { $name }. Você tem { $stars }.
wardrobe-complete = Você já ganhou tudo.
your-best = Seu recorde
ghost-choice = Fantasma rival
ghost-next-medal = Próxima medalha
target-medal = Próxima: { $medal }
target-time = { $medal }: { $time }

## The coach

coach = Treinador
coach-practise = Treinar
coach-against = Comparar com
coach-race-ghost = Desafiar fantasma
coach-thinking = Um momento
coach-studying = Analisando sua corrida…
coach-total = { $gap } contra { $other }
coach-habit-unknown = Foram poucos apertos nas marcas para ver uma tendência.
coach-habit-late = Sua tendência: { $milliseconds } ms de atraso.
coach-habit-early = Sua tendência: { $milliseconds } ms antes da hora.
coach-habit-none = Nem cedo nem tarde: { $error } em média.
coach-worth = { $change } Isso rende cerca de { $time }.
coach-worth-alone = { $change } Com pista livre, isso rende cerca de { $time }.
coach-sooner = Aperte { $milliseconds } ms antes em cada marca.
coach-later = Espere mais { $milliseconds } ms em cada marca.
coach-skips-launch = Largada: deixe o botão solto e aperte na luz verde.
coach-skips-drift = Faça drift nas curvas: solte nas listras amarelas e aperte na seta.
coach-skips-gear = Troque de marcha: solte nas listras azuis e aperte nas setas.
coach-skips-landing = Pouse bem: solte no ar e aperte ao tocar o chão.
coach-mark = Acerte a marca de { $gesture } no anel amarelo.
coach-hoards = Use seus turbos: repique o botão na saída das curvas.
coach-hasty = Guarde cada turbo para a saída de uma curva lenta.
coach-hazards = Acerte o tempo do obstáculo no anel amarelo: solte ou use o turbo até aparecer livre.
coach-side-road = Pegue o desvio: solte na placa do anel amarelo.
coach-worst-stretch = Sua maior perda foi a partir do anel amarelo: { $time }.
coach-nothing = Nada a corrigir. Você mandou muito bem.
coach-practice-time = { $time }. Seu recorde aqui é { $best }, e um ás faz em { $par }.
back-to-coach = Ver o treinador

## The daily road

date = { $weekday }, { $day } de { $month }
daily-terms = { $twist }, com o { $car }
daily-unraced = Ainda sem tempo
daily-best = Seu recorde: { $time }
daily-best-next = Seu recorde: { $time }. Próxima: { $medal }
daily-streak =
    { $count ->
        [0] Sequência: { $count } dias. Recorde: { $best }
        [one] Sequência: um dia. Recorde: { $best }
       *[other] Sequência: { $count } dias. Recorde: { $best }
    }
daily-streak-grew =
    { $count ->
        [one] Sua sequência começou. Volte amanhã!
       *[other] Já são { $count } dias seguidos!
    }
daily-message = Switchback do dia ({ $date }): { $twist }
daily-message-streak = Dias seguidos: { $count }
calendar = Calendário
calendar-months = De { $from } a { $to } de { $year }
calendar-earlier = Antes
calendar-later = Depois

## Challenges

answer = Responder
answer-won = Ganhei de você por { $gap }. Sua vez!
answer-tied = Deu empate. Sua vez!
answer-lost = Você ganha por { $gap }, por enquanto. Olha a minha corrida.
share-send = Mandar
share-copy = Copiar de novo
share-code = Um QR code do link
share-has-run = Sua corrida vai no link, então seu amigo enfrenta o seu fantasma.
share-has-mark = Este link leva a estrada, seu carro e seu resultado, mas não o fantasma.
share-has-road = Este link leva a estrada.
share-scan = Escaneie com o celular ou cole numa mensagem.
share-no-site = Para o código abrir no celular, informe o endereço do site em Opções.
share-too-long = É longo demais para um QR code, então cole numa mensagem.
link-verified = Verificado: os apertos dão mesmo esse resultado. Desafie o fantasma!
link-other-rules = Esta corrida é de outras regras, então não tem fantasma e o resultado não foi verificado.
link-forged = Este desafio não confere: o resultado ou os apertos foram alterados, ou ele veio incompleto. Peça de novo.
link-run-too-long = A corrida deste desafio é longa demais para verificar.

## A party's night

party-continue = Continuar copa
party-players = Jogadores
party-races = Corridas
party-single = Uma por vez
party-cup = Copa de { $count }
party-which-seat = Vaga
party-colour = Cor
party-help = Ajuda
party-team = Equipe
party-in-team = { $name } ({ $team })
party-scores = Placar
party-after =
    { $count ->
        [0] Antes da largada
        [one] Após uma corrida
       *[other] Após { $count } corridas
    }
party-awards = Prêmios
party-rematch = Revanche
party-draw = EMPATE!
banner-towed = Guincho { $gap }
hud-lap-of = Volta { $lap } de { $laps }
trap-drop = ARMAR
trap-slam = FECHAR
trap-wait = ESPERE
trap-drop-hint = Você está fora, mas ainda joga: aperte para armar um portão na frente deles.
trap-slam-hint = Aperte para fechar o portão, cerca de um segundo antes de eles chegarem.
trap-wait-hint = Você está fora, mas ainda joga: já, já seu botão controla os portões.
award-metronome = Metrônomo: { $count } ms de erro
award-saboteur =
    { $count ->
        [one] Sabotador: { $count } portão acionado
       *[other] Sabotador: { $count } portões acionados
    }
award-bulldozer =
    { $count ->
        [one] Trator: { $count } empurrão
       *[other] Trator: { $count } empurrões
    }
award-overtaker =
    { $count ->
        [one] Fura-fila: { $count } posição
       *[other] Fura-fila: { $count } posições
    }
award-explorer =
    { $count ->
        [one] Explorador: { $count } desvio
       *[other] Explorador: { $count } desvios
    }
award-pinball =
    { $count ->
        [one] Pinball: levou { $count } empurrão
       *[other] Pinball: levou { $count } empurrões
    }
award-daredevil =
    { $count ->
        [one] Sem medo: { $count } batida
       *[other] Sem medo: { $count } batidas
    }
award-rocket =
    { $count ->
        [one] Foguete: { $count } turbo
       *[other] Foguete: { $count } turbos
    }
award-lead-foot =
    { $count ->
        [one] Pé de chumbo: { $count } marca ignorada
       *[other] Pé de chumbo: { $count } marcas ignoradas
    }
award-on-a-roll = No embalo: sequência de { $count }

## Online

online = Online
tile-online-about = Amigos, rankings e as pistas de todo mundo, sem cadastro.
online-about = As salas, os rankings e a galeria ficam em { $server }.
online-about-no-server = Hospede uma sala na sua rede ou cole o link de um amigo. Para salas na internet, digite um servidor.
online-make = Criar sala
online-quick = Partida rápida
online-host = Hospedar nesta rede
online-join = Entrar
online-code = Código ou link da sala
online-server = Outro servidor
online-needs-server = Nenhum servidor definido. Use o link inteiro da sala ou digite um servidor em Online.
online-bad-code = O código da sala tem oito letras e números, como 4K7Q-M2XD.
online-bad-server = { $typed } não é um endereço de servidor.
online-cannot-host = Este computador não pode hospedar: { $cause }
online-loopback = Este endereço só funciona neste computador. Para os outros entrarem, abra o jogo pelo endereço de rede.
online-no-key = O sistema não forneceu números aleatórios: { $cause }
ending-unreachable = Nenhum servidor do Switchback responde em { $server }. Verifique sua conexão ou digite outro servidor em Online.
ending-lost = A conexão com { $server } caiu.
ending-update = Este servidor tem regras mais novas. Atualize o Switchback ou, no navegador, recarregue a página.
ending-old-server = Este servidor tem regras antigas. Peça a quem o hospeda para atualizar.
ending-no-room = Nenhuma sala tem esse código. Confira ou peça um novo link.
ending-full = A sala está cheia. Cabem { $most } pessoas.
ending-removed = O anfitrião removeu você da sala.
ending-replaced = Você entrou nesta sala em outra aba ou janela, que ficou com a sua vaga.
ending-busy = O servidor está ocupado. Tente daqui a um minuto.
ending-stopping = O servidor está desligando. Tente daqui a um minuto.
ending-misbehaved = O servidor não conseguiu acompanhar este jogo e encerrou a conexão.
room-heading = Sala { $code }
room-name = Seu nome
room-ready = Pronto
room-unready = Ainda não
room-invite = Convidar
room-invitation = Corra comigo no Switchback!
room-share = Seus amigos escaneiam isto, abrem o link ou digitam { $code } em Online.
room-vote = Seu voto
room-no-vote = Nenhum
room-gallery-track = Pista da galeria
room-talk = Falar
room-says = { $name }: { $words }
room-options = Opções da sala
room-leave = Sair
room-watch = Assistir
room-rejoin = Voltar à corrida
back-to-room = Voltar à sala
room-host = Anfitrião
room-away = Ausente
room-ping = { $milliseconds } ms
room-length = Extensão
room-grid = Encher o grid até
room-guest = Jogador
room-remove = Remover
room-laps =
    { $count ->
        [one] { $track }, uma volta
       *[other] { $track }, { $count } voltas
    }
room-votes =
    { $count ->
        [one] { $track } ou { $other } ({ $count } voto)
       *[other] { $track } ou { $other } ({ $count } votos)
    }
room-cup = { $cup }, corrida { $number } de { $races }: { $track }
room-cup-over = { $cup }: pontuação final
room-connecting = Conectando…
room-alone = Convide amigos ou aperte Pronto para correr.
room-waiting = Começa quando todos estiverem prontos.
room-wanted = Começa quando houver { $count } na sala.
room-countdown = Começa em { $seconds } s.
room-racing = Corrida em andamento.
room-cannot-race = A sala não aceita essa corrida: { $cause }
room-loading = Esperando os outros…
room-reconnecting = A conexão caiu. Reconectando…
room-catching-up = Sincronizando…
room-watching = Assistindo a { $name }. Você entra na próxima corrida.
room-next-car = Próximo carro
room-stood-in = Um rival está pilotando por você. Aperte para assumir.
room-others-racing = Esperando os outros terminarem.
room-no-pause = A corrida continua, e um rival pilota por você.
room-out-of-step = A corrida neste aparelho saiu diferente da do servidor, então os resultados podem estar errados.
seats = Vagas
seats-phones = Celulares
seats-about = Para dividir esta tela, cada jogador aperta uma letra ou um botão do controle, ou toca numa vaga.
seats-no-finger = Esta tela só acompanha { $count } dedos por vez. Entre com uma tecla, um controle ou um celular.
keys-check = Segurem todas as teclas juntas. Se uma vaga não acender, toquem nela e escolham outra.
keys-check-full = Segurem os dois acelerar, virar e drift. Se uma vaga não acender, será preciso um controle.
keys-checked = O teclado acompanha todos ao mesmo tempo.
seats-scan = Cada celular que escanear isto vira um botão: { $link }

## Leaderboards, the player and the gallery

loading = Carregando…
api-unreachable = O servidor não responde. Verifique sua conexão e tente de novo.
api-strange = Este servidor não tem rankings nem galeria. Você pode digitar outro em Online.
api-refused = O servidor recusou: { $cause }

leaderboard = Ranking
leaderboards = Rankings
rank-of = { $place } de { $count }
rank-top = { $place } de { $count } · top { $percent }
rank-ahead = { $place } de { $count } · à frente de { $percent }
rank-live = { $rank } · ao vivo
rank-invitation = Veja sua posição
rank-sending = Enviando…
rank-later = Será enviado depois
rank-refused = Fora do ranking
rank-unpublished = Esta pista não foi publicada
board-entrant = { $name } · { $time }
board-chase = Desafiar fantasma
board-watch = Ver o recorde
board-no-record = Nenhum ainda
board-view = Mostrar
board-around = Perto de você
board-top = Os mais rápidos
board-friends = Amigos
board-own = Você está em { $rank }
board-entrants =
    { $count ->
        [0] Nenhum jogador
        [one] Um jogador
       *[other] { $count } jogadores
    }
board-empty = Ninguém tem tempo aqui ainda. Marque o primeiro.
board-no-friends = Nenhum amigo tem tempo aqui. Quem corre com você numa sala privada vira seu amigo.
board-live = Ao vivo
board-race-live = Correr ao vivo
board-choose = Qual ranking
board-choose-about = Uma corrida ao vivo segue o relógio do servidor, então não pode ter sido desacelerada. Regras novas abrem rankings novos.
board-track = Pista
board-laps =
    { $count ->
        [one] Uma volta
       *[other] { $count } voltas
    }
board-runs = Corridas
board-all-runs = Todas
board-only-live = Só ao vivo
board-rules = Regras
board-todays = Atuais
board-older = Versão { $version }

agree-heading = Participe
agree-about =
    O jogo vai enviar seu nome, seus contrarrelógios e suas estradas do dia, com os replays, para { $server } e para qualquer outro servidor que você escolher ou cujos rankings disputar. Seus recordes atuais vão junto. Qualquer pessoa pode vê-los e desafiar os fantasmas.
    Não precisa de e-mail nem de senha. Em Online, você pode parar e apagar tudo.
agree = Concordo
agree-not-now = Agora não
player-heading = Você
player-about = { $server } reconhece você por um segredo guardado neste aparelho. Para levá-lo a outro, use seu código ou Exportar tudo.
player-name = Seu nome
player-rename = Renomear
player-renamed = Agora você é { $name }.
player-needs-name = Digite um nome primeiro.
player-other-code = Código de outro aparelho
player-use-code = Usar
player-bad-code = Esse código está incompleto ou errado. Ele tem 24 letras e números.
player-code-damaged = Seu código salvo está corrompido. Digite-o de novo em Online ou restaure um backup.
player-switch = Trocar jogador
player-switched = Este aparelho agora é desse jogador.
player-show-code = Ver meu código
player-code =
    { $code }
    Quem tiver este código vira você. Digite só nos seus aparelhos.
player-code-copied = Código copiado. Não passe para ninguém.
player-sending = Enviar meus tempos
player-export = Exportar meus dados
player-erase = Apagar meus dados
player-erase-about = Seus tempos, pistas, curtidas e denúncias saem de { $server } para sempre, e o jogo não envia mais nada. O que está neste aparelho fica.
player-erase-now = Apagar tudo
player-erasing = Um momento: seus dados estão sendo apagados.
player-erased = Tudo o que você enviou foi apagado.
player-none = Você ainda não enviou nada.

gallery = Galeria
gallery-search = Buscar nomes e autores
gallery-show = Mostrar
gallery-mine = Minhas
gallery-with = Com
gallery-anything = Tanto faz
gallery-daily = Pista do dia
gallery-empty = Ainda não há pistas aqui. Desenhe uma no editor, complete uma volta e publique.
gallery-caption =
    { $maker } · { $length } · { $likes ->
        [0] 0 curtidas
        [one] 1 curtida
       *[other] { $likes } curtidas
    }
gallery-by = Por { $maker }
gallery-remix-of = Remix de { $name }, de { $maker }
gallery-likes =
    { $count ->
        [0] Sem curtidas
        [one] Uma curtida
       *[other] { $count } curtidas
    }
gallery-like = Curtir
gallery-unlike = Você curtiu
gallery-remix = Remixar
gallery-remix-name = { $name } remix
gallery-version = Versão
gallery-report = Denunciar
gallery-report-about = O que há de errado com esta pista? Quem administra o servidor verá sua denúncia.
gallery-reported = Valeu! A denúncia foi enviada.
gallery-withdraw = Retirar
gallery-withdraw-about = Todas as versões desta pista saem da galeria, com as curtidas e o link. O seu arquivo fica.
gallery-withdraw-now = Sim, retirar
gallery-withdrawn = Ela não está mais na galeria.
publish = Publicar
publish-about = Qualquer pessoa em { $server } poderá correr nesta pista e remixá-la, com crédito para você. Sua volta será o primeiro tempo. Publicar de novo com o mesmo nome cria outra versão. Seus modelos ficam de fora.
publish-name = Nome da pista
publish-now = Publicar agora
publish-needs-name = Dê um nome à pista primeiro.
publish-needs-lap = Complete uma volta na pista como ela está, com um carro de fábrica, e depois publique.
share-published = Esta pista está na galeria, em { $link }

## Families. Each attribute is a name that files or the kit use.

class =
    .club = Clube
    .sport = Sport
    .pro = Pro

medal =
    .ace = Ás
    .gold = Ouro
    .silver = Prata
    .bronze = Bronze

gesture =
    .launch = largada
    .drift = drift
    .gear = marcha
    .landing = pouso

trial =
    .drift = Prova de drift
    .boost = Prova de turbo
    .gear = Prova de marcha
    .launch = Prova de largada
    .fork = Prova de desvio
    .hazard = Prova de portões
    .landing = Prova de pouso
    .pass = Prova de ataque

trial-about =
    .drift = Solte nas listras amarelas e aperte na seta.
    .boost = Você tem três turbos. Para usar um, repique o botão (solte e aperte): eles rendem mais na saída do grampo e na subida.
    .gear = Solte nas listras azuis e aperte nas setas.
    .launch = Deixe o botão solto até a luz ficar verde, e aperte bem na hora.
    .fork = Solte na área marcada antes da placa, e aperte de novo para seguir.
    .hazard = Se só segurar o botão, você bate nos dois portões. Solte para chegar depois, ou use o turbo para chegar antes.
    .landing = Solte no ar e aperte quando as rodas tocarem o chão.
    .pass = Repique o botão logo atrás de um rival, e seu carro sai de lado e ultrapassa.

duel-stranger =
    .magpie = Que carro brilhante. Vai ser meu quando você perder.
    .marmalade = Abre alas, meu bem. Eu não peço licença.
    .lagoon = Pode ir na frente. Sério. Bom, já que insiste.
    .flamingo = Guardar turbo pra quê? A vida é curta.
    .orchid = Pode admirar meu para-choque o quanto quiser.
    .gecko = Andei observando suas curvas. Interessante.
    .hornet = Saia do meu caminho, ou eu tiro você dele.
    .blue-jay = Então é de você que todo mundo fala.

duel-smug =
    .magpie = Quer mais? Fique com a pole. Hoje estou esbanjando.
    .marmalade = Largue na frente desta vez, meu bem. Não vai adiantar.
    .lagoon = Desculpe pela última. Por favor, fique com a pole.
    .flamingo = Foi divertido! Vai na frente, que eu pego você.
    .orchid = Deixo você liderar até a primeira curva.
    .gecko = Fique com a pole. Quero estudar você de trás.
    .hornet = A pole é sua. Adoro um alvo em movimento.
    .blue-jay = Largue na frente. Desta vez eu quero disputa.

duel-sore =
    .magpie = Aquela você roubou. Andei treinando.
    .marmalade = Perder, na minha idade! Até fiz umas aulas.
    .lagoon = Parabéns pela última. Sinto dizer que melhorei.
    .flamingo = Acabou a brincadeira. Eu treinei.
    .orchid = Ninguém me passa duas vezes.
    .gecko = Descobri onde errei. Já corrigi.
    .hornet = Você deu sorte. Agora estou com raiva, e mais veloz.
    .blue-jay = Ótimo. Enfim, um motivo para me esforçar.

cosmetic-kind =
    .paint = Pintura
    .livery = Estampa
    .horn = Buzina
    .trail = Rastro

cosmetic =
    .racing-red = Vermelho vivo
    .snow = Neve
    .lime = Limão
    .navy = Marinho
    .mint = Menta
    .plum = Ameixa
    .sky = Céu
    .forest = Floresta
    .coal = Carvão
    .copper = Cobre
    .silver = Prata
    .gold = Ouro
    .chalk = Giz
    .wasp = Vespa
    .shadow = Sombra
    .surf = Surfe
    .candy = Pirulito
    .pinstripe = Filete
    .eclipse = Eclipse
    .sunburst = Raio de sol
    .silent = Muda
    .beep = Bi-bi
    .lorry = Caminhão
    .bicycle = Bicicleta
    .fanfare = Fanfarra
    .carousel = Carrossel
    .ice = Gelo
    .ember = Brasa
    .venom = Veneno
    .violet = Violeta
    .rose = Rosa
    .rainbow = Arco-íris

twist =
    .turbo = Turbinado
    .rationed = Racionado
    .traffic = Trânsito
    .flat-out = Pé na tábua
    .tightrope = Corda bamba
    .bumpers = Bate-bate
    .long-haul = Maratona

twist-about =
    .turbo = Seu medidor enche sozinho.
    .rationed = Três turbos, e nem um a mais.
    .traffic = Cinco rivais lentos no seu caminho.
    .flat-out = Seu carro é da classe Pro.
    .tightrope = Aperte fora de hora, e seu medidor zera.
    .bumpers = Três rivais, e todo empurrão é dos fortes.
    .long-haul = A estrada tem quase o dobro do tamanho.

weekday =
    .d1 = Segunda
    .d2 = Terça
    .d3 = Quarta
    .d4 = Quinta
    .d5 = Sexta
    .d6 = Sábado
    .d7 = Domingo
weekday-short =
    .d1 = seg
    .d2 = ter
    .d3 = qua
    .d4 = qui
    .d5 = sex
    .d6 = sáb
    .d7 = dom

month =
    .m1 = janeiro
    .m2 = fevereiro
    .m3 = março
    .m4 = abril
    .m5 = maio
    .m6 = junho
    .m7 = julho
    .m8 = agosto
    .m9 = setembro
    .m10 = outubro
    .m11 = novembro
    .m12 = dezembro

handicap =
    .none = Nenhuma
    .newcomer = Iniciante
    .child = Criança

handicap-about =
    .newcomer = Um copiloto aperta quando você esquece, meio atrasado, e usa seus turbos.
    .child = É só segurar ou batucar no botão. Um copiloto aperta sempre na hora certa.

team =
    .none = Nenhuma
    .sun = Sol
    .moon = Lua

mode =
    .circuit = Circuito
    .time-trial = Contrarrelógio
    .sprint = Sprint
    .survival = Sobrevivência

cup =
    .sunday = Copa Domingo
    .daredevil = Copa Radical
    .midnight = Copa Meia-Noite
    .crossroads = Copa Encruzilhada

level =
    .easy = Fácil
    .medium = Médio
    .hard = Difícil
    .expert = Expert
    .hold = Só segura
    .tap = Só drift

quality =
    .auto = Auto
    .low = Baixa
    .medium = Média
    .high = Alta

theme =
    .alpine = Alpes
    .desert = Deserto
    .coast = Litoral
    .neon = Neon
    .farm = Fazenda
    .forest = Floresta
    .city = Cidade
    .canyon = Cânion
    .dunes = Dunas
    .autumn = Outono
    .glacier = Geleira
    .prairie = Pradaria

surface =
    .tarmac = Asfalto
    .dirt = Terra
    .grass = Grama
    .ice = Gelo
    .wet = Molhado
    .snow = Neve
    .boost = Turbo

edge =
    .rail = Defensa
    .verge = Escape
    .wall = Muro
    .fence = Cerca
    .hay = Feno
    .rock = Rocha
    .drop = Penhasco

hazard =
    .gate = Portão
    .log = Tronco
    .train = Trem
    .drawbridge = Ponte móvel
    .boulder = Pedregulho
    .oil = Óleo
    .cones = Cones

scenery =
    .tree = Árvore
    .bush = Arbusto
    .rock = Rocha
    .building = Prédio
    .stand = Tribuna
    .arch = Arco
    .sign = Placa
    .water = Água
    .windmill = Moinho
    .barn = Celeiro
    .balloon = Balão
    .pyramid = Pirâmide
    .obelisk = Obelisco
    .skeleton = Esqueleto
    .great-tree = Árvore gigante
    .lookout = Mirante
    .sawmill = Serraria
    .ferris-wheel = Roda-gigante
    .pier = Píer
    .liner = Navio
    .volcano = Vulcão
    .galleon = Galeão
    .sun = Sol
    .blimp = Dirigível
    .floodlight = Refletor
    .eagle = Águia
    .cable-car = Teleférico
    .chapel = Capela
    .clock-tower = Torre do relógio
    .crane = Guindaste
    .hoodoo = Pináculo
    .waterfall = Cachoeira
    .lighthouse = Farol
    .whale = Baleia
    .knot = Nó
    .spire = Agulha
    .big-top = Circo
    .carousel = Carrossel
    .keep = Torreão
    .turret = Torre
    .stones = Menires
    .station = Estação
    .viaduct = Viaduto
    .snowman = Boneco
    .icefall = Véu de gelo
    .tornado = Tornado
    .turbine = Turbina
    .silos = Silos

time =
    .day = Dia
    .dusk = Poente
    .night = Noite
    .dawn = Aurora

weather =
    .clear = Limpo
    .rain = Chuva
    .snow = Neve

shot =
    .chase = Externa
    .trackside = Beira da pista
    .orbit = Órbita
    .crane = Grua

activity =
    .idle = Esperar
    .walk = Andar
    .flee = Fugir
    .cheer = Vibrar

prop =
    .bale = Fardo
    .banner = Faixa
    .barrel = Barril
    .cone = Cone
    .crate = Caixote
    .lamp = Poste
    .pumpkin = Abóbora
    .tombstone = Lápide

colour =
    .red = Vermelho
    .orange = Laranja
    .yellow = Amarelo
    .green = Verde
    .cyan = Ciano
    .blue = Azul
    .purple = Roxo
    .pink = Rosa
    .brown = Marrom
    .white = Branco
    .grey = Cinza
    .black = Preto

car-state =
    .idle = Parado
    .driving = Andando
    .braking = Freando
    .drifting = Em drift
    .airborne = No ar
    .finished = Terminou

action =
    .throttle = Acelerador
    .brake = Freio
    .left = Esquerda
    .right = Direita
    .drift = Drift
    .jump = Pulo
    .boost = Turbo
    .rescue = Resgate
    .restart = Reiniciar
    .camera = Câmera
    .look-back = Olhar atrás

key =
    .Up = Cima
    .Down = Baixo
    .Left = Esquerda
    .Right = Direita
    .Space = Espaço
    .Enter = Enter
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .Escape = Esc
    .PageUp = Page Up
    .PageDown = Page Down
    .ShiftLeft = Shift esquerdo
    .ShiftRight = Shift direito
    .ControlLeft = Ctrl esquerdo
    .ControlRight = Ctrl direito
    .AltLeft = Alt esquerdo
    .AltRight = Alt direito

pad-button =
    .South = Sul
    .East = Leste
    .North = Norte
    .West = Oeste
    .Select = Select
    .Start = Start
    .LeftTrigger = Superior esq.
    .RightTrigger = Superior dir.
    .LeftTrigger2 = Gatilho esq.
    .RightTrigger2 = Gatilho dir.
    .LeftThumb = Analógico esq.
    .RightThumb = Analógico dir.
    .DPadUp = D-pad cima
    .DPadDown = D-pad baixo
    .DPadLeft = D-pad esq.
    .DPadRight = D-pad dir.

content-name =
    .three-bends = Três Curvas
    .hill-start = Pé da Ladeira
    .salt-flat = Salinas
    .drag-strip = Retão
    .headland = Pontal
    .gatehouse = Porteiras
    .double-leap = Salto Duplo
    .rush-hour = Hora do Rush
    .gridlock = Gargalo
    .boardwalk = Calçadão
    .sun-bowl = Arena do Sol
    .canyon-leap = Salto do Cânion
    .night-coaster = Parque Noturno
    .dune-rollers = Mar de Dunas
    .crossover = Grande Oito
    .trefoil = Nó Cego
    .loop-island = Ilha do Loop
    .clover-meadow = Campo dos Trevos
    .eagle-ridge = Serra da Águia
    .lighthouse = Farol
    .avalanche-pass = Passo da Avalanche
    .gridlock-classic = Gargalo Clássico
    .boardwalk-classic = Calçadão Clássico
    .sun-bowl-classic = Arena do Sol Clássica
    .canyon-leap-classic = Salto do Cânion Clássico
    .castle-keep = Fortaleza
    .night-coaster-classic = Parque Noturno Clássico
    .dune-rollers-classic = Mar de Dunas Clássico
    .crossover-classic = Grande Oito Clássico
    .bay-junction = Estação da Baía
    .trefoil-classic = Nó Cego Clássico
    .loop-island-classic = Ilha do Loop Clássica
    .clover-meadow-classic = Campo dos Trevos Clássico
    .playground = Área de testes
    .eagle-ridge-classic = Serra da Águia Clássica
    .lighthouse-classic = Farol Clássico
    .twister = Redemoinho
    .bruiser = Brutão
    .comet = Cometa
    .flea = Pulga
    .mammoth = Mamute
    .pepper = Pimenta
    .blue-jay = Azulão
    .hornet = Marimbondo
    .gecko = Calango
    .orchid = Orquídea
    .flamingo = Flamingo
    .lagoon = Laguna
    .marmalade = Compota
    .magpie = Gralha

content-about =
    .bruiser = Um muscle car de tração traseira: o mais veloz, e o mais fácil de pôr de lado
    .comet = Um carro de rali 4x4, firme em qualquer terreno
    .flea = Um kart minúsculo: o melhor na largada e nas curvas, mas fácil de empurrar
    .mammoth = Uma picape pesada e macia, que empurra os rivais, ignora a terra e pula mais alto
    .pepper = Um hatch de tração dianteira que gruda no chão e freia num palmo

tuning-table =
    .model = Modelo
    .body = Chassi
    .steering = Direção
    .air = Ar
    .front = Dianteira
    .rear = Traseira
    .drift = Drift
    .one_button = Um botão
    .rival = Pilotagem

tuning-key =
    .lane_spread = folga lateral
    .correction = correção
    .separation = separação
    .cornering = curvas
    .braking = frenagem
    .daring = ousadia
    .drifting = drift
    .aggression = agressividade
    .mistakes = erros
    .timing = precisão
    .patience = paciência
    .scale = escala
    .turn = giro
    .offset = ajuste
    .mass = massa
    .size = tamanho
    .centre_of_mass = centro de massa
    .top_speed = vel. máxima
    .drag = arrasto
    .rolling_resistance = atrito de rolagem
    .downforce = downforce
    .lean = rolagem
    .stability = estabilidade
    .off_road = off-road
    .lock = esterço
    .rate = rapidez
    .righting = nivelamento
    .control = controle
    .position = posição
    .radius = raio
    .tyre_mass = massa do pneu
    .powered = motriz
    .drive = força
    .torque = torque
    .brake = freio
    .grip = aderência
    .traction = tração
    .spring = mola
    .damping = amortecedor
    .rest_length = curso sem carga
    .max_length = curso máximo
    .jump_spring = mola no pulo
    .jump_damping = amort. no pulo
    .jump_rest_length = sem carga no pulo
    .jump_max_length = curso máx. no pulo
    .angle = ângulo
    .pull = puxada
    .scrub = perda
    .charge = carga
    .boost_time = tempo do turbo
    .boost_push = força do turbo
    .boost_speed = vel. do turbo
    .look_ahead = antecipação
    .look_time = tempo à frente
    .least_throttle = aceleração mínima
    .most_throttle = aceleração máxima
    .build_time = tempo de subida
    .fade_time = tempo de queda
    .idle_brake = freio motor
    .corner_limit = limite em curva
    .recovery = recuperação

tuning-hint =
    .lane_spread = quanto pode se afastar do traçado: 0 nada, 1 até a borda
    .correction = m/s² a mais de curva para cada metro fora do trajeto
    .separation = m de folga que mantém ao lado de outros carros
    .cornering = a fração da aderência do carro que usa
    .braking = a fração dos freios do carro que usa
    .daring = a fração da velocidade máxima do carro que usa
    .drifting = a fração das curvas em que faz drift, e das outras marcas que tenta
    .aggression = o quanto defende, ataca e empurra; também anda mais colado nos outros
    .timing = s que cada aperto nas marcas pode adiantar ou atrasar
    .patience = 0 usa cada turbo na hora, e 1 guarda para onde rende mais
    .mistakes = a fração das curvas que calcula mal e faz devagar
    .rival_least_throttle = o mínimo que acelera quando não está freando
    .rival_most_throttle = o máximo que acelera
    .scale = metros por unidade do modelo
    .turn = graus para apontá-lo para +Z
    .offset = m: desloca o modelo sobre a origem do carro
    .mass = kg, sem os pneus; decide quem ganha um empurrão
    .size = m: largura, altura, comprimento
    .centre_of_mass = m: esquerda, cima, frente
    .top_speed = m/s
    .drag = m/s² perdidos para o ar na velocidade máxima
    .rolling_resistance = m/s² perdidos em qualquer velocidade
    .downforce = peso extra na velocidade máxima, como fração do peso do carro
    .lean = quanto os pneus inclinam a carroceria, de 0 a 1
    .stability = rad/s: a firmeza com que corrige uma derrapagem
    .off_road = a fração da perda na terra e na grama que ignora
    .lock = graus conforme a velocidade em m/s
    .rate = esterços completos por segundo
    .righting = rad/s: a rapidez com que se nivela
    .control = graus de arfagem e guinada que o piloto pode somar
    .position = m: o topo da suspensão esquerda
    .radius = m
    .tyre_mass = kg cada; pneus pesados quicam nas lombadas
    .powered = se o motor gira estas rodas
    .drive = m/s² com o acelerador no fundo
    .torque = fração da força conforme a fração da velocidade máxima
    .brake = m/s² com o freio no fundo
    .grip = atrito no asfalto
    .traction = fração da aderência conforme o deslize em graus
    .spring = Hz
    .damping = 1 é o mínimo para não quicar
    .rest_length = m, sem carga
    .max_length = m, roda no ar
    .jump_spring = Hz, durante um pulo
    .angle = graus de deslize, virando para fora e para dentro
    .pull = fração da aderência que vira o carro, para fora e para dentro
    .scrub = fração da velocidade perdida por segundo
    .charge = segundos de curva forte para cada nível
    .boost_time = segundos de turbo de cada nível
    .boost_push = m/s²
    .boost_speed = m/s acima da máxima
    .look_ahead = m até o alvo da direção
    .look_time = segundos de percurso somados a isso
    .least_throttle = o que um aperto dá de imediato
    .most_throttle = até onde sobe
    .build_time = s
    .fade_time = s para a força sumir ao soltar
    .idle_brake = a fração do freio total que vem depois
    .corner_limit = fração da aderência que o freio automático permite; acima de 1 exige drift
    .recovery = a fração até a qual freia ao entrar numa curva sem drift

tuning-part =
    .width = largura
    .height = altura
    .length = comprimento
    .out = fora
    .in = dentro
    .tier-1 = nível 1
    .tier-2 = nível 2
    .tier-3 = nível 3
    .left = esquerda
    .up = cima
    .forward = frente

emote =
    .hello = Oi!
    .good-luck = Boa sorte!
    .well-done = Mandou bem!
    .oops = Ops!
    .hurry = Bora!
    .again = Mais uma?

api-problem =
    .missing = Isso não está mais no servidor.
    .no-route = Este servidor não tem rankings nem galeria.
    .no-boards = Este servidor só tem salas.
    .banned = Este servidor baniu você.
    .hidden = Quem administra o servidor ocultou sua pista com esse nome.
    .not-yours = Só quem criou a pista pode alterá-la.
    .busy = O servidor está ocupado. Tente daqui a pouco.
    .disk-full = O disco do servidor está cheio. Tente mais tarde.
    .no-database = O servidor está sem acesso ao banco de dados. Tente mais tarde.
    .too-large = Isso é grande demais para o servidor.
    .too-long = Corridas de mais de meia hora não entram no ranking.
    .other-rules = O servidor usa outras regras. Um dos dois precisa atualizar o Switchback.
    .tuned-car = Só carros de fábrica, sem ajustes, entram no ranking.
    .altered-road = Essa estrada não é a que o servidor tem com esse nome.
    .unknown-road = Essa pista não está na galeria.
    .early = Esse dia ainda não chegou no servidor.
    .slowed = Jogo desacelerado não entra no ranking.
    .mismatch = O servidor não chegou ao seu tempo a partir dos seus apertos.
    .copied = Outro jogador já enviou essa mesma corrida.

rank-unfit =
    .tuned-car = Fora do ranking: carro tunado
    .slowed = Fora do ranking: jogo desacelerado
    .unfinished = Fora do ranking: não terminou

gallery-order =
    .new = Novas
    .popular = Populares
    .short = Mais curtas
    .long = Mais longas

gallery-feature =
    .circuit = Voltas
    .point-to-point = Duas pontas
    .jump = Salto
    .loop = Loop
    .corkscrew = Parafuso
    .wall-ride = Paredão
    .fork = Desvio
    .hazard = Obstáculos
    .tunnel = Túnel

gallery-complaint =
    .offensive = Ofensiva
    .stolen = Plágio
    .spam = Spam
