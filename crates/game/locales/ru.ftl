### Russian, model-translated from en.ftl. No native speaker has checked it.

## Counts, and messages of several lines

ordinal-suffix = -е
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] Нет
       *[other] { $count }
    }
cup-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } круг
        [few] { $length }, { $laps } круга
        [many] { $length }, { $laps } кругов
       *[other] { $length }, { $laps } круга
    }
editor-problems =
    { $count ->
        [one] { $count } ошибка: показать
        [few] { $count } ошибки: показать
        [many] { $count } ошибок: показать
       *[other] { $count } ошибки: показать
    }
import-stray-points =
    { $count ->
        [one] Убрана { $count } лишняя точка.
        [few] Убраны { $count } лишние точки.
        [many] Убрано { $count } лишних точек.
       *[other] Убраны { $count } лишние точки.
    }
import-no-fix =
    { $count ->
        [one] Пропущена { $count } строка без координат.
        [few] Пропущены { $count } строки без координат.
        [many] Пропущено { $count } строк без координат.
       *[other] Пропущены { $count } строки без координат.
    }
import-filled-cells =
    { $count ->
        [one] Заполнена { $count } пустая ячейка.
        [few] Заполнены { $count } пустые ячейки.
        [many] Заполнено { $count } пустых ячеек.
       *[other] Заполнены { $count } пустые ячейки.
    }
import-stops =
    { $count ->
        [one] Убрана { $count } остановка.
        [few] Убраны { $count } остановки.
        [many] Убрано { $count } остановок.
       *[other] Убраны { $count } остановки.
    }
import-laps =
    { $count ->
        [1] Оставлен один круг.
        [one] { $count } круг усреднён в один.
        [few] { $count } круга усреднены в один.
        [many] { $count } кругов усреднено в один.
       *[other] { $count } круга усреднены в один.
    }
import-eased-corners =
    { $count ->
        [one] Сглажен { $count } поворот, слишком крутой для такой ширины дороги.
        [few] Сглажены { $count } поворота, слишком крутых для такой ширины дороги.
        [many] Сглажено { $count } поворотов, слишком крутых для такой ширины дороги.
       *[other] Сглажены { $count } поворота, слишком крутых для такой ширины дороги.
    }
finale-figures =
    { $merging }
    Отрисовок толпы в кадре: { $crowd }
    Всего отрисовок: { $draws }
    Кадр: { $milliseconds } мс
geometry-figures =
    { $radius }
    Левое колесо { $left }°
    Правое колесо { $right }°

## Units, names and errors

error-other = Не получилось: { $detail }
error-file = Файл { $file } не подходит: { $detail }
error-storage = Файл { $file } не сохранён. { $cause }
storage-full = На устройстве кончилось место.
storage-blocked = Хранилище устройства закрыто или доступно только для чтения.
storage-in-use = Он открыт в другой программе.
error-grid = Мест на старте этой трассы: { $room }, а машин: { $cars }. Убавь соперников.
code-not-a-code = Это не код игры и не ссылка с кодом.
code-too-long = Для кода это слишком длинно.
code-damaged = Код повреждён или обрезан. Скопируй его ещё раз целиком.
code-newer = Код создан в более новой версии Switchback. Открой его в ней.
refusal-too-long = Трасса не может быть длиннее 100 км
refusal-out-of-range = Это за пределами возможностей трассы
refusal-no-such-point = Такой точки нет
refusal-no-road = Сначала нарисуй дорогу
refusal-too-near = Слишком близко к последней точке
refusal-boost = Ускорителю нужен обычный участок
refusal-start = Старту нужен обычный участок
refusal-no-room = Здесь не поместится. Нужна длинная прямая вдали от старта.
refusal-no-fork = Объезд здесь не поместится. Нужно свободное место вдали от старта и других развилок.
refusal-no-hazard = Преграда здесь не поместится. Нужен обычный участок вдали от старта, трюков и других преград.
refusal-no-turn = Для езды по стене нужен длинный поворот вдали от старта
refusal-short-stretch = Выбери участок подлиннее
refusal-side-road = Это только для главной дороги
refusal-no-fix = Это не исправить, не испортив твою задумку. Подвинь соседние точки.
scene-out-of-range = Нужно значение от { $least } до { $most }
scene-full = Больше таких в сцене не поместится
unit-metres = { $value } м
unit-kilometres = { $value } км
unit-degrees = { $value }°
unit-percent = { $value }%
on = Вкл.
off = Выкл.
venue-seeded = { $mode }, сид { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } с
replay-unfinished = без финиша
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (правила { $version })

## Devices

controls-one-button = Одна кнопка
controls-full = Полное
no-key = нет клавиши
device-key = Клавиша { $key }
device-letters = WASD
device-arrows = Стрелки
device-pad = Геймпад { $number }
device-touch = Экран
device-phone = Телефон { $number }
device-vacant = Жми и играй

## Cameras and names on the road

camera-chase = Сзади
camera-bonnet = С капота
camera-overhead = Сверху
camera-back = Вид назад
camera-tv = ТВ
camera-free = Свободная
zone-banked-turn = Вираж
zone-boost = Разгон
zone-skid-pad = Дрифт-зона
zone-slalom = Слалом
zone-ramps = Трамплины
zone-bumps = Кочки
zone-slope = Склон
player-number = Игрок { $number }
player-you = Ты
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = Фокус: { $item }
scene-surface = Сцена
skip = Дальше
press-to-skip = Нажми для пропуска
page = Страница
page-of = { $page } из { $pages }
back = Назад
screen-heading = Экран «{ $heading }»
tool-down = { $tool }: меньше
tool-up = { $tool }: больше
name = Имя
menu-value = { $caption }: { $value }
menu-row = { $label }, строка { $number }
menu-previous = { $caption }: назад

## The HUD

timing-perfect = ИДЕАЛЬНО!
timing-early = РАНО
timing-late = ПОЗДНО
timing-too-early = ОЧЕНЬ РАНО
timing-too-late = ОЧЕНЬ ПОЗДНО
timing-no-mark = ТУТ НЕТ МЕТКИ
timing-gained = Выигрыш { $seconds } с
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = СТАРТ
gesture-drift = ДРИФТ
gesture-gear = ПЕРЕДАЧА
gesture-landing = ПОСАДКА
blip-pass = ОБГОН
blip-shove = ТАРАН
blip-block = БЛОК
blip-empty = ЕЩЁ НЕТ НИТРО
habit-shoves = Таранит
habit-blocks = Блокирует
habit-saves = Копит нитро
habit-spends = Сразу жжёт нитро
habit-gives-way = Уступает
habit-steady = Едет ровно
timing-lift-sooner = ОТПУСТИ РАНЬШЕ
mark-lift = ОТПУСТИ
mark-press = ЖМИ
fork = Развилка
fork-hold = ДЕРЖИ
fork-main-road = Главная
fork-side-road = Объезд
fork-shorter = Короче на { $metres }. { $catch }
fork-longer = Длиннее на { $metres }. { $catch }
fork-narrow = Узкий
fork-guarded = С преградой
fork-gap = Провал
fork-gap-boost = Провал: нужно нитро
fork-gap-too-wide = Провал слишком широк
gap-boost = ДАЙ НИТРО
hazard-clear = СВОБОДНО
hazard-boost = НИТРО ИЛИ ОТПУСТИ
banner-author-beaten = Ты быстрее автора!
hud-author = Автор { $time }
lesson-hold = ДЕРЖИ
lesson-let-go = ОТПУСТИ
lesson-press = ЖМИ!
lesson-blip = ЩЁЛКНИ!
lesson-blip-how = отпусти и сразу нажми
lesson-anywhere = где угодно
lesson-any-key = любая кнопка
lesson-done = { $prompt } Готово
hud-boost = НИТРО
hud-boosts =
    { $count ->
        [one] { $count } заряд нитро
        [few] { $count } заряда нитро
        [many] { $count } зарядов нитро
       *[other] { $count } заряда нитро
    }
hud-streak = ×{ $count }
hud-slipstream = СЛИПСТРИМ
hud-attacking = Атакует!
hud-position = { $place } место
hud-reading = { $label } { $value }
hud-lap = Круг
hud-to-go = Осталось
hud-metres = Метры
hud-time = Время
hud-to-beat = Цель
hud-last = Прошлый
hud-best = Лучший
unit-mph = миль/ч
unit-milliseconds = { $value } мс
unit-kmh = км/ч
hud-speed = { $speed } { $unit }
hud-seat = { $player }: { $device }
help-one-button-touch = Держи палец на экране. На полосах отпусти, на стрелке жми. Щелчок — нитро.
help-one-button = Держи любую клавишу. На полосах отпусти, на стрелке жми. Щелчок — нитро.
help-full-touch = Слева руль, справа газ.
help-full = { $throttle } — газ, { $left } и { $right } — руль, { $drift } — дрифт, { $jump } — прыжок, { $boost } — нитро.
unit-gravities = { $value } g
banner-go = ВПЕРЁД!
banner-ready = НАЖМИ ДЛЯ СТАРТА
banner-out = ВЫЛЕТ!
banner-last-left = СОПЕРНИКОВ НЕТ!
banner-finish = ФИНИШ!
banner-shortcut = СРЕЗКА +{ $distance }
banner-near-miss = НА ВОЛОСКЕ!
banner-life-back = ПЛЮС ЖИЗНЬ!
banner-shoved = { $name } таранит тебя
banner-rescue = СНОВА В ГОНКЕ
banner-wrong-way = НЕ ТУДА
banner-edge = ОБВАЛ БЛИЗКО
banner-final-lap = ПОСЛЕДНИЙ КРУГ
banner-lap = КРУГ { $lap }
pause = Пауза
player-wins = ПОБЕДА: { $player }!
seat-out = { $number } ВЫЛЕТ
seat-vacant = { $number } Жми
hud-edge = ОБВАЛ { $distance }
touch-go = Газ
medal-time = { $medal } { $time }
hud-ghost = Призрак { $time }
hud-older-ghost = Призрак: старые правила

## Storage and sharing

restore-failed = Бэкап не восстановлен, так что не удаляй его файл.
restored = Восстановлено. Добавлено: { $added }, сохранено рядом с твоими под номером: { $renamed }, уже было: { $known }.
restored-unreadable = Часть настроек и рекордов ({ $count }) не удалось прочитать, они отложены отдельно.
restored-settings = Настройки взяты из бэкапа.
restored-own-settings = Твои настройки не изменились.
restore-take-settings = Взять настройки
tuning-refused = Такое значение не подходит: { $detail }
tuning-would-overwrite = Не сохранено, чтобы не затереть твои правки. Сначала исправь файл.
stands-fault = На трибунах обычные зрители. { $cause }
open-with-its-files = Открой файл вместе с моделями, которые в нём указаны. { $cause }
exported = Сохранено: { $file }
no-dialog-export = Окно выбора файла не открылось. Установи xdg-desktop-portal или zenity.
no-dialog-open = Окно выбора файла не открылось. Установи xdg-desktop-portal или zenity.
copied-link = Ссылка скопирована. Отправь её другу.
not-copied = Не скопировано: браузер не дал доступ к буферу обмена.
link-lacks-set = Дорога собрана из твоих секций и откроется только с этим же набором. В файле будет и то и другое.
link-lacks-models = Твои модели сюда не входят. Их можно передать в бэкапе.
send-as-backup = Бэкап
props-fault = Один объект пропущен. { $cause }
link-lacks-car = Машина не серийная, поэтому ни она, ни твой результат в ссылку не войдут. В файле будет всё.
link-lacks-both = Ссылка откроется только с твоими секциями, и в ней нет ни машины, ни результата. В файле будет всё.
send-as-file = Отправить файлом
link-missing-set = Дорога собрана из самодельных секций, а у тебя их нет или они изменены. Попроси прислать её файлом.
scanning-on-by-pointer = Автоперебор включён: коснись экрана, когда подсветится нужный пункт. Чтобы выключить, удерживай 3 секунды.
scanning-off = Автоперебор выключен.
settings-reset = Сбросить настройки
settings-were-reset = Настройки сброшены. Повреждённые отложены отдельно и попадут в бэкап.
car-tuned = { $name } (тюнинг)
car-saved = Сохранено: { $name }
car-unsaved = Машина «{ $name }» пропадёт после выхода из игры. Оставить?
car-keep = Оставить
copied-code = Код скопирован. Отправь его другу.
nothing-to-paste = Сначала скопируй код или ссылку
document-gone = Файла { $file } больше нет
document-forked = Файл изменён в другой вкладке, и твоя версия стала копией. Сохранены обе.
draft-failed = Твои изменения не сохраняются.
document-saved-copy = Файл изменён в другой вкладке, поэтому сохранена копия. Обе версии целы.
not-saved = Не сохранено.
scanning-on = Автоперебор включён: нажми, когда подсветится нужный пункт. Выключить можно в настройках.
model-warning = О модели этой машины: { $detail }
challenge-other-road = Дорога в этом повторе построена по-старому: смотреть можно, а проехать нельзя
storage-failed = { $outcome } { $cause } Скачай копию, чтобы не потерять.
download = Скачать
storage-unkept = Играть можно, но всё новое пропадёт после выхода из игры.
result-not-stored = Результат пока не сохранён. Игра будет повторять попытки, пока открыта. { $cause }
document-draft-set-aside = Файл изменился после твоих несохранённых правок, и они стали копией в списке. Обе версии целы.
backup-lacks-model = Экспорт не удался: не хватает модели. { $cause }
backup-the-rest = Экспорт остального

## The title, and what is opened from outside

link-refused = Ссылка не открывается. { $cause }
shared-track = Трасса от друга
link-not-kept = По трассе можно ехать, но она не сохранена.
link-kept = «{ $name }» теперь среди твоих трасс
imported-many = Импортировано файлов: { $count }.
files-more-refused = Не подошло ещё файлов: { $count }. Открой их по одному, чтобы узнать причину.
too-many-players = Игроков в гонке может быть от 1 до { $most }, а не { $count }
offer = Дальше
offer-first = Четыре гонки на очки. Начни отсюда.
offer-streak =
    { $count ->
        [1] Пройди дорогу дня, и будет два дня подряд
        [one] Продли серию: уже { $count } день подряд
        [few] Продли серию: уже { $count } дня подряд
        [many] Продли серию: уже { $count } дней подряд
       *[other] Продли серию: уже { $count } дня подряд
    }
tile-career = Карьера
tile-career-about = Звёзды за кубки, тесты и дуэли
tile-quick-race = Быстрая гонка
tile-quick-race-about = С соперниками на любой трассе
tile-time-trial-about = В одиночку, за медали, против своего призрака
tile-sprint-about = Кто первым пройдёт дорогу, которая строится сама
tile-survival-about = Три жизни и дорога, которая рушится
tile-daily = Дорога дня
tile-daily-about = Сегодня дорога, машина и условие одни на всех
party = Вечеринка
tile-party-about = Раздельный экран или один на восьмерых
tile-garage = Гараж
tile-garage-about = Выбери и обкатай машину
tile-editor = Редактор
tile-editor-about = Трасса за пять касаний
replays = Повторы
tile-replays-about = Лучшие заезды: твои и друзей
settings = Настройки
tile-settings-about = Управление, звук, графика и доступность
more = Ещё
tile-more-about = Коды, файлы, бэкапы и режиссёр
tile-paste = Вставить код
tile-paste-about = Прокатись по трассе или дороге от друга
open-file = Открыть файл
tile-open-about = Автодром, трасса, машина, повтор, сцена, секция дороги или бэкап
tile-export = Экспорт всего
tile-export-about = Все твои творения, награды и онлайн-профиль в одном личном файле
tile-director = Режиссёр
tile-director-about = Пусти машину по маршруту и сними кино
tile-finale = Финал
tile-finale-about = Проезд победителя среди фанатов
tile-full-screen = Во весь экран
tile-full-screen-about = Развернуть или свернуть
tile-back-about = В главное меню
tile-quit = Выход
tile-quit-about = Закрыть игру
title-one-switch = Только одна кнопка? Держи её 3 секунды.
title-one-switch-touch = Только одна кнопка? Держи здесь 3 секунды.
tile-tracks-about = Твои трассы, в том числе удалённые

## Screen: belongings

your-cars = Твои машины
your-scenes = Твои сцены
your-sets = Твои наборы
your-replays = Твои повторы
your-rivals = Твои соперники
sets-about = Выбери набор, чтобы изменить секции, переименовать или удалить его.
sets-new = Копия встроенного
rename-or-delete = Переименовать, удалить
belongings-none = Своих у тебя пока нет.
belongings-about = Выбери, что переименовать или удалить.
belongings-none-deleted = Здесь хранится всё удалённое.
belonging-about = Всё удалённое можно вернуть из Корзины.
belonging-deleted = Удалено: { $name }
rename = Сменить имя
renamed = Новое имя: { $name }
rename-unchanged = Сначала введи новое имя
rename-empty = В имени нужна хотя бы одна буква
rename-taken = Набор с таким именем уже есть
rename-unportable = В имени набора допустимы обычные буквы, цифры и пробелы: без косой черты, двоеточия и точек по краям

## Screen: cups

cup-rivals = Уровень: { $level }
cup-best = Рекорд: { $place } место
cup-go-on = { $points }, { $place } место. Впереди гонка { $number }
cup-restart = Начать заново
cup-restart-about = Если начать заново, набранные очки сгорят. Лучшее место сохранится.
cup-restart-now = Сбросить очки
cup-card = { $cup }. { $status }
cup-champion = КУБОК ТВОЙ!
continue = Продолжить
cup-raced-elsewhere = Этот этап уже пройден в другой вкладке, засчитан тот результат.
cup-standings = Общий зачёт
cup-after = После гонки { $number } из { $races }
cups-own = Твои кубки
cups-own-about = Собери кубок из любых четырёх трасс. В него войдут их нынешние копии, без твоих моделей.
cup-new = Новый кубок
my-cup = Мой кубок
cup-delete-which = Выбери, какой кубок удалить. Результаты останутся.
cup-pick-tracks = Трасс в кубке: { $count }. Нажми на трассу, чтобы добавить или убрать её.
cup-podium = Подиум
cup-next-race = К новой гонке

## Screen: director

my-scene = Моя сцена
geometry-straight = Прямо
geometry-radius = Радиус { $metres } м
scenes-new = Новая сцена
scenes-finale = Копия финала
scenes-about = Машина на маршруте и камеры, которые её снимают.
timeline-shot = План { $number }: { $name }
timeline-key = Ключ скорости { $number }
director-no-road = Дороги пока нет. Проложи её на вкладке «Маршрут».
director-move-camera = Нажми на землю, чтобы перенести камеру
scenes = Сцены
director-path = Маршрут
director-plan = Схема
director-lens = Кадр
undo = Отменить
redo = Вернуть
save = Сохранить
exit = Выйти
play = Пуск
speed = Скорость
length = Длина
director-crowd = Толпа
director-cheer = Овации
director-dusk = Закат
director-day = День
director-circle = Радиус
unit-metres-a-second = { $value } м/с
unit-times = { $value }×
director-time = Время
director-slide = Занос
director-angle = Угол
director-distance = Дистанция
height = Высота
director-sweep = Дуга
director-rise = Подъём
director-zoom = Зум
director-watch = Смотреть
director-show-tools = Инструменты
director-pick = Выбор
director-picked = { $number }/{ $count }
scene-unsaved = Сцена «{ $name }» не сохранена. Остался черновик.
scene-too-heavy = Сцена слишком тяжёлая: { $detail }
director-figures = Отрисовки { $draws } (толпа { $crowd }) · Кости { $joints } · Треугольники { $triangles } · Текстуры { $megabytes } МБ
director-aim-car = Цель: машина
director-aim-point = Цель: точка
director-aim-person = Цель: человек
director-aim-hint = Нажми на машину, человека или землю
director-set = Площадка
director-drop-hint = Открой свою машину, персонажей и реквизит.
director-move-hint = Перетащи или нажми там, куда поставить.
director-your-car = Твоя
director-open-car = Своя машина
director-dressing = Декорации
director-prop = Объект
director-add-prop = Добавить
director-open-prop = Свой объект
director-turn = Поворот
director-size = Размер
director-copy = Копия
director-paint = Рисовать
director-erase = Стереть
director-brush = Кисть
director-paint-hint = Води по земле. Люди не будут мешать машине и камерам.
director-no-room = Не поместилось людей: { $count }. Закрась больше земли.
director-add-person = Добавить
director-person-hint = Нажми, куда поставить человека.
director-in-the-way = Человек мешает машине или камере на отметке { $time } с.
director-open-character = Своя модель
director-cast = Актёры
director-people = Люди
director-outfits = Костюмы
director-outfit = Костюм
director-triangles = Треугольники
director-doing = Действие
director-face-car = К машине
director-phase = Фаза
director-character = Персонаж
director-no-clip = Нет
director-no-limit = Любое
director-export = Экспорт
director-export-film = Экспорт фильма
director-land = Земля, свет
director-joints = Лимит костей
director-report = Не вошло
omitted-part = { $detail }
omitted-land = В фильме нет дороги, земли и света.
omitted-stands = В фильме пустые трибуны.
omitted-effects = В фильме нет неба, тумана, дыма, следов шин, стоп-сигналов и конфетти.
delete = Удалить
done = Готово

## Screen: editor

track-draft = Черновик
track-changed = Изменена
track-unreadable = Не читается
track-needs-mending = нужен ремонт
track-caption = { $state }, { $size }
track-brought-back = «{ $name }» на месте
track-not-brought-back = Трасса по-прежнему в Корзине.
deleted-none = Здесь хранятся удалённые трассы.
deleted-about = Выбери, что восстановить.
deleted-heading = Удалённые трассы
imported = Импортировано: { $name }.
import-off-lap = Убрано { $length } вне круга, например пит-лейн.
import-left-open = Между концами { $length }, так что это не круг.
import-between-edges = Взята средняя линия между краями дороги.
import-narrowed = Дорога сужена до { $length }, чтобы сохранить крутые повороты.
import-one-run = Оставлен первый из нескольких заездов.
import-widened = Дорога расширена до { $length }.
import-odd-size = { $length } — странная длина для такой трассы.
import-no-scale = У рисунка нет масштаба, длина получилась { $length }.
import-closed-gap = Закрыт разрыв между концами: { $length }.
import-moved-apart = Раздвинуты участки, идущие бок о бок: всего { $length }.
import-length-changed = После сглаживания длина изменилась на { $percent }%.
import-unused-columns = Высоты не найдены. Пропущены столбцы: { $names }.
reading-line = Линия { $number }: { $length }
reading-named-line = Линия { $number }, { $name }: { $length }
reading-heights = Высота
reading-widths = Ширина
reading-longitude-first = Долгота, затем широта
reading-latitude-first = Широта, затем долгота
reading-metres = Метры
reading-y-up = Ось Y вверх
reading-z-up = Ось Z вверх
reading-main = { $name }: { $length }
reading-lap = Другой круг: { $length }
reading-named-lap = Через «{ $name }»: { $length }
reading-scaled = Масштаб ×{ $scale }
reading-closed = Замкнуть в круг
question = Что выбрать?
question-about = Файл { $file } можно прочитать по-разному.
track-unsaved = Трасса «{ $name }» не сохранена, поэтому в «Быстрой гонке» этой версии нет. Остался черновик.
editor-stands =
    { $count ->
        [one] Теперь трибуны заполняет { $count } твой персонаж.
        [few] Теперь трибуны заполняют { $count } твоих персонажа.
        [many] Теперь трибуны заполняют { $count } твоих персонажей.
       *[other] Теперь трибуны заполняют { $count } твоих персонажа.
    }
back-to-editor = В редактор
my-track = Моя трасса
editor-too-little = Дороги слишком мало: нажимай на землю, чтобы добавить точки
editor-broken = На дороге есть ошибки: сначала исправь отмеченное
editor-saved-broken = Сохранено. Перед гонкой трассе нужен ремонт.
editor-mended = Дорогу пришлось починить. Кнопка «Отменить» вернёт как было.
flaw-tight = Резкий поворот
flaw-steep = Крутой уклон
flaw-low = Слишком малый просвет
flaw-crowded = Здесь тесно
flaw-tangled = Всё запутано
flaw-jump = Здесь никто не допрыгнет
flaw-run-up = Слишком короткий разгон
flaw-start = Нет места для старта
flaw-short = Коротко для гонки
flaw-fork-adrift = Этот конец не на дороге
flaw-fork-start = Развилка близко к старту
flaw-fork-stunt = Развилке нужен обычный участок
flaw-fork-overlap = Развилки слишком близко
flaw-fork-close = Объезд не отходит от дороги
flaw-hazard = Честно не проехать
flaw-roof = Прыжок заденет крышу
flaw-trap = Здесь разбился соперник
fix = ЧИНИТЬ
fix-problem = Исправить ошибку { $number }: { $problem }
editor-hint-start = Нажми на землю, чтобы поставить старт, или нарисуй круг одним росчерком
editor-hint-stretch = Нажми на точку на другом конце участка
editor-hint-raise = Нажимай или води по земле. Высокий холм над дорогой станет тоннелем.
editor-hint-brush = Нажимай или води по земле
editor-hint-place = Нажми, чтобы поставить. Води, чтобы рисовать деревья, камни или дома.
editor-hint-scenery = Выбери, что поставить, или нажми на объект, чтобы изменить его
editor-hint-prove = Подпишись и пройди круг на серийной машине: это будет время автора
editor-hint-again = Нажми ещё: дорога пойдёт следом
editor-hint-drag = Точки можно двигать. Нажми на дорогу, чтобы добавить новую.
tracks = Трассы
share = Поделиться
editor-drive = Поехали
editor-timing = Соперник задаёт время для медалей
editor-surprise = Сюрприз
editor-open-ends = Разомкнуть
editor-close-ends = Замкнуть
editor-reverse = Развернуть
editor-all-widths = Общая ширина
editor-see-all = Вся трасса
editor-width = Ширина
editor-edges = Края
editor-both-sides = Обе стороны
editor-left-side = Слева
editor-right-side = Справа
editor-stunts = Трюки
editor-corkscrew = Штопор
editor-wall-ride = По стене
editor-size = Размер
editor-tunnel = Тоннель
editor-hazard = Преграда
editor-period = Период
editor-phase = Начало
editor-more = Ещё
editor-select = Выделить
editor-mirror = Отразить
editor-copied = Скопировано. Выбери точку, затем «Ещё» и «Вставить».
editor-drive-here = Отсюда
editor-scenery = Декор
editor-own-model = Своя модель
editor-landmark = Ориентир
editor-erase = Стереть
editor-sign-text = Текст
editor-land = Земля, небо
editor-raise = Поднять
editor-lower = Опустить
editor-level = Ровнять
editor-brush = Кисть
editor-author = Автор
editor-your-name = Твоё имя
editor-prove = Проехать
editor-proved = Время автора: { $time }. Если изменить дорогу, оно сбросится.
editor-turn = Поворот
editor-boost-pad = Ускоритель
editor-bank = Наклон
editor-jump = Трамплин
editor-loop = Петля
editor-boost = Ускоритель
editor-start = Старт
tracks-new = Новая
tracks-import = Импорт
tracks-paste = Вставить
tracks-copy = Копия
tracks-open = Открыть
tracks-deleted = Корзина
track-copy-name = { $name } (копия)
track-copied = Сохранено: { $name }
track-deleted = Трасса «{ $name }» удалена. Жми «Отменить» или верни её из Корзины в любое время.
track-not-deleted = Трасса вернётся при следующем запуске игры.
track-changed-elsewhere = Трасса не удалена: её только что изменили в другой вкладке.
track-back-already = Трассу уже вернули в другой вкладке.

## Screen: finale

merging-none = По отдельности
merging-by-character = Слияние по персонажам
merging-by-outfit = Слияние по костюмам
merging-whole = Полное слияние
you-win = ПОБЕДА!
finale-draws = Отрисовки

## Screen: garage

curve-help = Нажми на точку и перетащи её.
curve-add = Добавить точку: { $curve }
curve-remove = Убрать точку: { $curve }
tuning-help = Проведи по строке или нажми на неё и введи число.
tuning-label = { $table }: { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name }, сейчас { $value }
tuning-not-a-number = Это не число, поэтому ничего не изменилось
rating-power = Мощность
rating-grip = Сцепление
rating-off-road = Бездорожье
rating = { $label }: { $eighths } из 8
playground = Полигон
saved = Сохранено
revert = Откатить
tuning-built-in = Встроено: сохранится как копия
rivals-about = Выбери соперника и настрой его на ходу. Твои соперники участвуют в «Быстрой гонке».
rivals-new = Новый соперник
rival-new-name = Соперник { $number }
rival-saved = Сохранено: { $name }
rival-colour = Цвет
rival-any = Неважно
back-to-rivals = К соперникам
intent-lane = Полоса
intent-look-ahead = Упреждение
intent-separation = Интервал

## Screen: party

party-one-camera = Одна камера
party-split = Сплит-скрин
party-view = Вид
party-seed = Сид { $seed }
party-mode = Режим
party-where = Где
party-others = Другие машины
party-clear = Очистить слоты
party-seat = Слот { $number }: { $device }
party-join-full = Чтобы войти, нажми W, правый Shift, кнопку геймпада или слот на экране.
party-join = Чтобы войти, нажми любую букву, кнопку геймпада или слот на экране.

## Screen: piece

piece-model-warning = О модели секции: { $detail }
piece-made-one-way = Соперник не смог проехать секцию в обратную сторону, поэтому она односторонняя.
piece-tilted = Один конец наклонён на { $angle }, поэтому секция встанет только там, где в наборе есть такой же.
piece-uncertain-ends = Дорога может кончаться и там, где стоит знак вопроса. Проверь въезд и выезд.
piece-other-end = ?
piece-own-scale = Масштаб набора — { $scale }, поэтому у этой секции он свой.
piece-refitted = Ширина секции была бы { $width }, а в наборе — { $usual }, поэтому масштаб подогнан.
piece-odd-width = Ширина секции — { $width }, а в наборе — { $usual }.
set-about = Чем больше вес секции, тем чаще она выпадает.
set-made = Набор «{ $name }» создан. Выбери его в «Спринте» или «Выживании».
set-weight = × { $weight }
set-uses = Включить: { $name }
set-remove = Убрать
set-removed = Убрано: { $name }
set-add = Добавить секцию
set-makes-no-road = Из набора больше не собрать дорогу. { $cause }
piece-entry = ВЪЕЗД
piece-exit = ВЫЕЗД
piece-facts = { $name }: длина { $length }, масштаб { $scale }. Соперник её проехал.
piece-add = В набор
piece-weight = Вес
piece-set = Набор
piece-one-way = Без реверса
cancel = Отмена
piece-not-added = Секция не добавлена.
piece-new-set = { $name } (новый)
piece-added = Секция «{ $piece }» добавлена в набор «{ $set }». Выбери его в «Спринте» или «Выживании».
piece-added-too-few = Секция «{ $piece }» добавлена. Чтобы вышла дорога, набору нужны ещё секции, например прямая.

## Screen: race

debug-velocity = Скорость
debug-drive = Сила тяги
debug-friction = Трение скольжения
debug-target = Цель руления
debug-springs = Лучи колёс и пружины
debug-look-ahead = Упреждение соперников
debug-state = Состояние
debug = Отладка
debug-plan = Готовые и будущие секции
occupied-cells = Занятые клетки
flyover-open = { $length }, из конца в конец
next-track = Другая трасса
new-road = Новая дорога
pad-gone = Геймпад игрока { $number } отключился. Чтобы занять слот, нажми свободную клавишу или кнопку геймпада.
resume = Продолжить
restart = Заново
camera = Камера
car = Машина
controls = Управление
tuning-panel = Панель тюнинга
debug-panel = Панель отладки
title-screen = Главное меню
pause-keys = { $rescue } — вернуться на дорогу, { $restart } — начать заново.
paused = Пауза
party-empty = Пока никого нет
race-again = Ещё раз
back-to-party = На вечеринку
back-to-garage = В гараж
paused-idle = Пауза: за рулём никого
close = Закрыть

## Screen: replays

replay-best = Рекорд: { $title }
unreadable-file = Не читается: { $file }
replays-none = Финишируй в гонке, и здесь появится твой лучший заезд.
replays-about = Открой файл друга и прими вызов.
replay-player = Игрок
replay-skip-back = { $seconds } с назад
replay-skip-on = { $seconds } с вперёд
replay-race = Сразиться
clip-save = Снять клип
clip-filming = Снимаем лучшие десять секунд: { $percent }
photo = Фото
photo-about = Тяни, чтобы облететь машину. Приближай двумя пальцами или колёсиком.
photo-distance = Дистанция
photo-lens = Объектив
photo-tilt = Наклон
photo-aim = Прицел
photo-save = Сделать фото
picture-lost = Видеокарта не вернула изображение. Попробуй ещё раз.
replay-keep = Сохранить
replay-export = Экспорт
replay-too-large = Повтор слишком велик для файла: { $detail }
replay-not-kept = Повтор не сохранён.
replay-kept = Теперь в «Повторах»
replay-without-model = В повторе нет модели этой машины. { $cause }
timeline = Шкала времени

## Screen: results

results-beat-link = Ты впереди на { $gap }. Отправь ответ!
results-tied-link = Ничья! Результаты совпали точь-в-точь.
results-player-place = { $player }: { $place }
results-against-best = { $gap } к твоему рекорду ({ $time })
results-trial = { $time }, { $car }. { $medal }
results-short-of-link = Отставание: { $gap }
watch-replay = Смотреть повтор
results-record = Твой рекорд: { $distance }
results-new-record = Новый рекорд!
results-best-lap = Лучший круг
results-lasted = Время
results-place = { $place } МЕСТО
results-out = вылет
results-racing = в пути
results-row = { $place }, { $name }, { $result }
results-no-time = БЕЗ ВРЕМЕНИ
results-no-medal = Без медали
results-best = ЛИЧНЫЙ РЕКОРД
results-sector = Сектор { $number }
results-lap = Круг { $number }

## Screen: road

built-in = Из игры
race = На старт
road-seed = Введи сид
road-pieces = Секции
road-think = Как она строится
road-today = Сид дня
road-random = Случайная дорога
road-copy = Копировать код
road-alone = В одиночку — заезд на дальность
think-live = Готово: { $count }
think-planned = В плане: { $count }
think-taken-back = Отменено: { $count }
think-backing-out = ТУПИК: ОТСТУПАЕМ
shown = Видны
hidden = Скрыты
quick = Быстро
slow = Медленно

## Screen: settings

keys-waiting = Нажми клавишу или кнопку геймпада. Esc или «Отмена» оставят всё как есть.
keys-about = В режиме одной кнопки газ — любая клавиша, кроме назначенных на возврат, рестарт и камеру.
keys-press-now = Нажимай
keys-both = { $key }, { $button }
keys-reset = По умолчанию
page-driving = Вождение
page-timing = Тайминг
page-sound = Звук
page-picture = Графика
page-access = Удобство
settings-heading = Настройки: { $page }
keys = Клавиши
setting-site = Адрес сайта
address = Адрес
address-about = Адрес игры в интернете. Если он указан, «Поделиться» копирует полную ссылку.
address-in-use = Начало ссылок: { $site }
address-unusable = Это не веб-адрес, поэтому «Поделиться» копирует только код.
keys-swapped = Кнопка была занята. Теперь «{ $action }» — это { $key }.
keys-reserved = Эту кнопку переназначить нельзя.
setting-throttle = Газ
setting-guide = Траектория
setting-ghost = Призрак
setting-engines = Моторы
setting-effects = Эффекты
setting-music = Музыка
setting-quality = Качество
setting-size = Размер интерфейса
setting-units = Скорость в
setting-language = Язык
language-system = Как в системе
language-missing = Не удалось загрузить язык «{ $language }». Он включится, когда загрузится.
setting-speed = Скорость игры
setting-motion = Меньше анимации
setting-scan = Автоперебор меню
setting-controls-about = «Одна кнопка» рулит и тормозит за тебя. «Полное» — всё в твоих руках.
setting-camera-about = Откуда ты видишь гонку.
setting-auto-boost = Автонитро
setting-auto-boost-about = Нитро включается само там, где выгоднее всего, и щёлкать не нужно.
setting-screen-delay = Задержка экрана
setting-screen-delay-about = Для медленного экрана: нажатия засчитываются на столько раньше.
setting-sound-delay = Задержка звука
setting-sound-delay-about = Для Bluetooth: нарастающий сигнал каждой метки звучит на столько раньше.
calibrate-screen = Замер экрана
calibrate-sound = Замер звука
calibration-eye = Нажимай каждый раз, когда бегунок доходит до пика. Чтобы выйти, перестань нажимать.
calibration-ear = Нажимай каждый раз, когда обрывается нарастающий сигнал. Чтобы выйти, перестань нажимать.
calibration-done = Теперь задержка — { $delay }.
calibration-scattered = Нажатия были слишком неровными для замера, поэтому ничего не изменилось.
setting-throttle-about = В режиме «Вкл./выкл.» одно нажатие даёт газ, а следующее отпускает.
setting-guide-about = Стрелки — газ. Пунктир — ровно. Полосы — тормоз.
setting-ghost-about = Рядом едет твой лучший заезд в этой же гонке.
setting-engines-about = Твой и соперников.
setting-effects-about = Шины, ветер, удары, меню и зрители.
setting-music-about = У каждой темы своя мелодия.
setting-quality-about = «Авто» снижает качество, пока игра не пойдёт плавно.
setting-size-about = Меню и так во весь экран, поэтому выше 100% растут только приборы в гонке.
setting-units-about = На спидометре.
setting-language-about = Все, кроме английского, переведены нейросетью.
setting-speed-about = Замедляет всю гонку, включая соперников и секундомер.
setting-motion-about = Без переходов, линий скорости, конфетти, облётов и рывков камеры.
setting-scan-about = Подсветка движется сама, выбор — любой клавишей или касанием. Для паузы дай машине постоять.
throttle-toggle = Вкл./выкл.
throttle-hold = Удержание
scan-every = Раз в { $seconds } с

## Screen: venues

laps = Круги
level-mixed = Разный
rivals = Соперники
rival-skill = Уровень
field = Состав
field-about = Кто, откуда и на чём стартует.
field-driver = { $place }: пилот
field-car = { $place }: машина
field-reset = Сбросить
catch-up = Автобаланс
pick-track = Выбери трассу
track-card = Трасса { $number }: { $name }
best-time =
    { $laps ->
        [one] { $laps } круг { $time }
        [few] { $laps } круга { $time }
        [many] { $laps } кругов { $time }
       *[other] { $laps } круга { $time }
    }
under-older-rules = { $record } (старые правила)
best-time-on = Рекорд ({ $name }): { $time }

## Dialogs and the page

dialog-known-files = Файлы для Switchback
dialog-all-files = Все файлы

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = Аркадные гонки для всех: хватит одной кнопки.
site-loading = Загрузка
site-needs-script = Для Switchback нужен JavaScript.
site-needs-webgl = Для Switchback нужен WebGL2, а в этом браузере его нет или он отключён. Попробуй браузер поновее или включи аппаратное ускорение.
site-stopped = Игра Switchback остановилась. Твои сохранения целы.
site-updating = Для ссылки нужна новая версия Switchback. Загружаем…
site-stalled = Загрузка зависла. Проверь подключение.
site-not-loaded = Не удалось загрузить Switchback. Проверь подключение.
site-retry = Повторить
prompt-paste = Вставь код или ссылку
prompt-copy = Скопируй и отправь другу
file-too-large = Файл { $file } превышает лимит в { $megabytes } МБ.
file-unreadable = Не удаётся прочитать { $file }. Выбери сами файлы.
storage-unreadable = Прежние сохранения пока не читаются. { storage-blocked } Играть можно.
link-no-update = Для ссылки нужна новая версия Switchback, но загрузить её не удалось. Ссылка останется в адресной строке, попробуй позже.
link-try-again = Повторить
link-update-held = Для ссылки нужна новая версия Switchback, но при обновлении несохранённое пропадёт. Скачай копию и перезагрузи страницу.
full-screen-refused = В этом браузере нет полного экрана.
sound-needs-tap = Чтобы включить звук, коснись экрана или нажми клавишу. Геймпада браузеру мало.
full-screen-home = Чтобы играть во весь экран, добавь игру на экран «Домой». Там она будет пустой, так что сначала сделай «Экспорт всего», а потом открой там этот файл.
home-screen-empty = Твой прогресс остался в Safari? Выбери там «Ещё», затем «Экспорт всего» и открой этот файл здесь.
home-screen-open = Открыть бэкап
export-advised = Если долго не заходить, браузер может стереть твои трассы и результаты. Скачай копию, чтобы их не потерять.
offline-ready = Можно играть без сети

## The career

name-mirrored = { $name } (зеркало)
name-in-class = { $name } { $class }
series-mirrored = { $class }, зеркало
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, гонка { $number }
event-time-trial = На время: { $track }
event-duel = Дуэль: { $rival }
career-heading =
    { $count ->
        [one] Карьера: { $count } звезда
        [few] Карьера: { $count } звезды
        [many] Карьера: { $count } звёзд
       *[other] Карьера: { $count } звезды
    }
career-class = Класс
career-races = Отдельные гонки
career-trials = Тесты
career-duels = Дуэли
career-locked = Нужно звёзд: { $count }
career-needs =
    { $count ->
        [one] Чтобы открыть, нужна ещё { $count } звезда.
        [few] Чтобы открыть, нужно ещё { $count } звезды.
        [many] Чтобы открыть, нужно ещё { $count } звёзд.
       *[other] Чтобы открыть, нужно ещё { $count } звезды.
    }
stock-cars-only = В карьере только серийные машины, поэтому у тебя { $car }.
stars-of-three = Звёзд: { $count } из 3
stars-earned =
    { $count ->
        [1] Новая звезда! Всего: { $total }.
        [one] { $count } новая звезда! Всего: { $total }.
        [few] { $count } новые звезды! Всего: { $total }.
        [many] { $count } новых звёзд! Всего: { $total }.
       *[other] { $count } новые звезды! Всего: { $total }.
    }
rewards-earned = Твои награды: { $rewards }.
reward-cosmetic = { $kind }: { $name }
reward-series = Кубки: { $series }
reward-next =
    { $count ->
        [one] Ещё { $count } звезда до награды «{ $reward }»
        [few] Ещё { $count } звезды до награды «{ $reward }»
        [many] Ещё { $count } звёзд до награды «{ $reward }»
       *[other] Ещё { $count } звезды до награды «{ $reward }»
    }
goal-met = { $goal }: выполнено
goal-unmet = { $goal }: не выполнено
goal-finish = Финишируй
goal-win = Победи
goal-lead = Отрыв от { $distance }
goal-streak = Серия ×{ $count }
goal-perfects = «Идеально» на { $percent }% меток
goal-boosts =
    { $count ->
        [1] Включи нитро
        [one] Включи нитро { $count } раз
        [few] Включи нитро { $count } раза
        [many] Включи нитро { $count } раз
       *[other] Включи нитро { $count } раза
    }
goal-side-road = Сверни в объезд
goal-hits =
    { $count ->
        [0] Не задень преград
        [one] Не больше { $count } удара
        [few] Не больше { $count } ударов
        [many] Не больше { $count } ударов
       *[other] Не больше { $count } удара
    }
goal-timed = Всегда ±{ $milliseconds } мс: { $gesture }
goal-within = Быстрее { $seconds } с
goal-medal = Медаль «{ $medal }»
goal-podium = Попади на подиум
goal-champion = Выиграй кубок
briefing-cup = Четыре гонки на очки. В каждой свои три звезды.
    { $status }
briefing-race = Старт с четвёртого места. Кругов: { $laps }. Уровень: { $level }.
briefing-time-trial = В одиночку против секундомера и призрака следующей медали.
duel-greeting = «{ $line }»
    Ты: { $wins }, { $rival }: { $losses }. Тараны усилены.
duel-vengeful =
    { $count ->
        [1] За тобой таран с прошлого раза. Я всё помню.
        [one] За тобой { $count } таран. У меня всё записано. Моя очередь.
        [few] За тобой { $count } тарана. У меня всё записано. Моя очередь.
        [many] За тобой { $count } таранов. У меня всё записано. Моя очередь.
       *[other] За тобой { $count } тарана. У меня всё записано. Моя очередь.
    }
wardrobe = Стиль
wardrobe-locked = { $name }: нужно звёзд — { $count }, у тебя — { $stars }.
wardrobe-complete = Все награды уже твои.
your-best = Твой рекорд
ghost-choice = Призрак
ghost-next-medal = Новая медаль
target-medal = Цель: { $medal }
target-time = { $medal }: { $time }

## The coach

coach = Тренер
coach-practise = Отработать
coach-against = Эталон
coach-race-ghost = Против призрака
coach-thinking = Секунду
coach-studying = Разбираю твою гонку…
coach-total = { $gap } (эталон: { $other })
coach-habit-unknown = Слишком мало нажатий, чтобы судить о привычке.
coach-habit-late = Обычно ты опаздываешь на { $milliseconds } мс.
coach-habit-early = Обычно ты спешишь на { $milliseconds } мс.
coach-habit-none = Не спешишь и не опаздываешь: в среднем { $error }.
coach-worth = { $change } Это даст около { $time }.
coach-worth-alone = { $change } На свободной дороге это даст около { $time }.
coach-sooner = На каждой метке жми на { $milliseconds } мс раньше.
coach-later = На каждой метке жми на { $milliseconds } мс позже.
coach-skips-launch = Старт: не трогай кнопку, пока не загорится зелёный, и сразу жми.
coach-skips-drift = Дрифтуй в поворотах: на жёлтых полосах отпусти, на стрелке жми.
coach-skips-gear = Переключай передачи: на синих полосах отпусти, на стрелках жми.
coach-skips-landing = Приземляйся чисто: в воздухе отпусти, при касании жми.
coach-mark = Поймай момент в жёлтом кольце: там { $gesture }.
coach-hoards = Трать нитро: на выходе из поворота отпусти кнопку и сразу нажми.
coach-hasty = Береги нитро для выхода из медленных поворотов.
coach-hazards = Подгадай момент у преграды в жёлтом кольце: отпусти или дай нитро, чтобы увидеть «Свободно».
coach-side-road = Сверни в объезд: отпусти у знака в жёлтом кольце.
coach-worst-stretch = Больше всего потеряно после жёлтого кольца: { $time }.
coach-nothing = Исправлять нечего. Отличный заезд!
coach-practice-time = { $time }. Твой рекорд здесь — { $best }, у аса — { $par }.
back-to-coach = К тренеру

## The daily road

date = { $weekday }, { $day } { $month }
daily-terms = { $twist }, машина: { $car }
daily-unraced = Ещё не пройдена
daily-best = Твой рекорд: { $time }
daily-best-next = Твой рекорд: { $time }. Цель: { $medal }
daily-streak =
    { $count ->
        [one] Серия: { $count } день. Рекорд: { $best }
        [few] Серия: { $count } дня. Рекорд: { $best }
        [many] Серия: { $count } дней. Рекорд: { $best }
       *[other] Серия: { $count } дня. Рекорд: { $best }
    }
daily-streak-grew =
    { $count ->
        [1] Серия началась. Возвращайся завтра!
        [one] Уже { $count } день подряд!
        [few] Уже { $count } дня подряд!
        [many] Уже { $count } дней подряд!
       *[other] Уже { $count } дня подряд!
    }
daily-message = Дорога дня в Switchback, { $date }: { $twist }
daily-message-streak = Дней подряд: { $count }
calendar = Календарь
calendar-months = С { $from } до { $to } { $year }
calendar-earlier = Раньше
calendar-later = Позже

## Challenges

answer = Ответить
answer-won = Я впереди на { $gap }. Твой ход!
answer-tied = Ровно вничью. Твой ход!
answer-lost = Ты впереди на { $gap }, но это пока. Вот мой заезд.
share-send = Отправить
share-copy = Копировать
share-code = QR-код ссылки
share-has-run = В ссылке твой заезд: друг сразится с твоим призраком.
share-has-mark = В ссылке дорога, твоя машина и результат, но призрака нет.
share-has-road = В ссылке только дорога.
share-scan = Отсканируй телефоном или вставь в сообщение.
share-no-site = Чтобы код открывался на телефоне, укажи адрес сайта в настройках.
share-too-long = Для QR-кода слишком длинно, так что вставь в сообщение.
link-verified = Проверено: нажатия дают этот результат. Обгони призрака!
link-other-rules = Заезд шёл по другим правилам: призрака нет, а результат не проверен.
link-forged = Вызов не прошёл проверку: результат или нажатия изменены либо ссылка обрезана. Попроси прислать её снова.
link-run-too-long = Заезд в этом вызове слишком длинный для проверки.

## A party's night

party-continue = Продолжить кубок
party-players = Игроки
party-races = Гонки
party-single = По одной
party-cup = Кубок из { $count }
party-which-seat = Слот
party-colour = Цвет
party-help = Помощь
party-team = Команда
party-in-team = { $name } ({ $team })
party-scores = Счёт
party-after =
    { $count ->
        [1] После первой гонки
        [one] После { $count } гонки
        [few] После { $count } гонок
        [many] После { $count } гонок
       *[other] После { $count } гонки
    }
party-awards = Награды
party-rematch = Реванш
party-draw = НИЧЬЯ!
banner-towed = Буксир { $gap }
hud-lap-of = Круг { $lap } из { $laps }
trap-drop = СТАВЬ
trap-slam = ЗАКРОЙ
trap-wait = ЖДИ
trap-drop-hint = Вылет — ещё не конец: жми, чтобы поставить перед ними ворота.
trap-slam-hint = Жми, чтобы захлопнуть ворота, примерно за секунду до их проезда.
trap-wait-hint = Вылет — ещё не конец: скоро твоя кнопка будет управлять воротами.
award-metronome = Метроном: ±{ $count } мс
award-saboteur =
    { $count ->
        [one] Диверсант: { $count } ловушка
        [few] Диверсант: { $count } ловушки
        [many] Диверсант: { $count } ловушек
       *[other] Диверсант: { $count } ловушки
    }
award-bulldozer =
    { $count ->
        [one] Бульдозер: { $count } таран
        [few] Бульдозер: { $count } тарана
        [many] Бульдозер: { $count } таранов
       *[other] Бульдозер: { $count } тарана
    }
award-overtaker =
    { $count ->
        [one] Мастер обгона: { $count } позиция
        [few] Мастер обгона: { $count } позиции
        [many] Мастер обгона: { $count } позиций
       *[other] Мастер обгона: { $count } позиции
    }
award-explorer =
    { $count ->
        [one] Следопыт: { $count } объезд
        [few] Следопыт: { $count } объезда
        [many] Следопыт: { $count } объездов
       *[other] Следопыт: { $count } объезда
    }
award-pinball =
    { $count ->
        [one] Пинбол: получен { $count } таран
        [few] Пинбол: получено { $count } тарана
        [many] Пинбол: получено { $count } таранов
       *[other] Пинбол: получено { $count } тарана
    }
award-daredevil =
    { $count ->
        [one] Сорвиголова: { $count } авария
        [few] Сорвиголова: { $count } аварии
        [many] Сорвиголова: { $count } аварий
       *[other] Сорвиголова: { $count } аварии
    }
award-rocket =
    { $count ->
        [one] Ракета: { $count } заряд нитро
        [few] Ракета: { $count } заряда нитро
        [many] Ракета: { $count } зарядов нитро
       *[other] Ракета: { $count } заряда нитро
    }
award-lead-foot =
    { $count ->
        [one] Тапка в пол: { $count } метка без внимания
        [few] Тапка в пол: { $count } метки без внимания
        [many] Тапка в пол: { $count } меток без внимания
       *[other] Тапка в пол: { $count } метки без внимания
    }
award-on-a-roll = В ударе: серия ×{ $count }

## Online

online = Онлайн
tile-online-about = Друзья, рейтинги и трассы игроков без регистрации.
online-about = Комнаты, рейтинги и галерея — на сервере { $server }.
online-about-no-server = Создай игру в своей сети или вставь ссылку друга. Для комнат в интернете укажи сервер.
online-make = Создать комнату
online-quick = Быстрый матч
online-host = Создать в этой сети
online-join = Войти
online-code = Код комнаты или ссылка
online-server = Другой сервер
online-needs-server = Сервер не указан. Вставь полную ссылку на комнату или укажи сервер в меню «Онлайн».
online-bad-code = Код комнаты — это восемь букв и цифр, например 4K7Q-M2XD.
online-bad-server = { $typed } — это не адрес сервера.
online-cannot-host = Этот компьютер не может быть хостом: { $cause }
online-loopback = Этот адрес работает только на этом компьютере. Чтобы позвать других, открой игру по её сетевому адресу.
online-no-key = Система не выдала случайные числа: { $cause }
ending-unreachable = Сервер Switchback по адресу { $server } не отвечает. Проверь подключение или укажи другой сервер в меню «Онлайн».
ending-lost = Связь с { $server } потеряна.
ending-update = На сервере более новые правила. Обнови Switchback, а в браузере перезагрузи страницу.
ending-old-server = На сервере старые правила. Попроси владельца обновить его.
ending-no-room = Комнаты с таким кодом нет. Проверь его или попроси новую ссылку.
ending-full = Комната заполнена. Всего мест: { $most }.
ending-removed = Хост исключил тебя из комнаты.
ending-replaced = Эта комната открыта у тебя в другой вкладке или окне, и твой слот теперь там.
ending-busy = Сервер занят. Попробуй через минуту.
ending-stopping = Сервер выключается. Попробуй через минуту.
ending-misbehaved = Сервер не понял игру и разорвал соединение.
room-heading = Комната { $code }
room-name = Твоё имя
room-ready = Поехали
room-unready = Подождите
room-invite = Пригласить
room-invitation = Погоняем в Switchback?
room-share = Друзья могут отсканировать это, открыть ссылку или ввести { $code } в меню «Онлайн».
room-vote = Твой голос
room-no-vote = Нет
room-gallery-track = Трасса из галереи
room-talk = Сказать
room-says = { $name }: { $words }
room-options = Настройки хоста
room-leave = Выйти
room-watch = Смотреть
room-rejoin = Обратно в гонку
back-to-room = В комнату
room-host = Хост
room-away = Не здесь
room-ping = { $milliseconds } мс
room-length = Длина
room-grid = Добрать машин до
room-guest = Игрок
room-remove = Исключить
room-laps =
    { $count ->
        [one] { $track }, { $count } круг
        [few] { $track }, { $count } круга
        [many] { $track }, { $count } кругов
       *[other] { $track }, { $count } круга
    }
room-votes =
    { $count ->
        [one] { $track } или { $other } ({ $count } голос)
        [few] { $track } или { $other } ({ $count } голоса)
        [many] { $track } или { $other } ({ $count } голосов)
       *[other] { $track } или { $other } ({ $count } голоса)
    }
room-cup = { $cup }, гонка { $number } из { $races }: { $track }
room-cup-over = { $cup }: итоговый счёт
room-connecting = Подключение…
room-alone = Пригласи друзей или жми «Поехали».
room-waiting = Начнём, когда все будут готовы.
room-wanted = Для старта нужно игроков: { $count }.
room-countdown = Старт через { $seconds } с.
room-racing = Идёт гонка.
room-cannot-race = В комнате нельзя провести эту гонку: { $cause }
room-loading = Ждём остальных…
room-reconnecting = Связь прервалась. Подключаемся снова…
room-catching-up = Синхронизация…
room-watching = В кадре { $name }. Ты едешь в следующей гонке.
room-next-car = Другая машина
room-stood-in = За тебя едет бот. Нажми, чтобы взять руль.
room-others-racing = Ждём, пока финишируют остальные.
room-no-pause = Гонка продолжается, за тебя едет бот.
room-out-of-step = Гонка на этом устройстве разошлась с серверной, поэтому результаты могут быть неверны.
seats = Слоты
seats-phones = Телефоны
seats-about = Для игры на одном экране каждый нажимает букву, кнопку геймпада или слот.
seats-no-finger = Экран видит не больше { $count } касаний сразу. Играй с клавиши, геймпада или телефона.
keys-check = Зажмите все свои клавиши разом. Если слот не горит, коснитесь его и выберите другую.
keys-check-full = Зажмите вдвоём газ, поворот и дрифт. Если слот не горит, нужен геймпад.
keys-checked = Клавиатура видит всех сразу.
seats-scan = Отсканируй, и телефон станет кнопкой: { $link }

## Leaderboards, the player and the gallery

loading = Загрузка…
api-unreachable = Сервер не отвечает. Проверь подключение и попробуй снова.
api-strange = На этом сервере нет рейтингов и галереи. Другой можно указать в меню «Онлайн».
api-refused = Сервер отказал: { $cause }

leaderboard = Рейтинг
leaderboards = Рейтинги
rank-of = { $place } из { $count }
rank-top = { $place } из { $count } · топ { $percent }
rank-ahead = { $place } из { $count } · быстрее { $percent }
rank-live = { $rank } · вживую
rank-invitation = Узнай своё место
rank-sending = Отправка…
rank-later = Отправим позже
rank-refused = Вне зачёта
rank-unpublished = Трасса не опубликована
board-entrant = { $name } · { $time }
board-chase = Против призрака
board-watch = Смотреть рекорд
board-no-record = Пока нет
board-view = Показать
board-around = Рядом с тобой
board-top = Лидеры
board-friends = Друзья
board-own = Твоё место: { $rank }
board-entrants =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
board-empty = Результатов пока нет. Пусть первым будет твой.
board-no-friends = У друзей здесь нет результатов. Друзьями становятся те, с кем ты гоняешь в закрытой комнате.
board-live = Вживую
board-race-live = Ехать вживую
board-choose = Выбор рейтинга
board-choose-about = Заезд вживую идёт по часам сервера, так что замедлить его нельзя. С новыми правилами рейтинги начинаются заново.
board-track = Трасса
board-laps =
    { $count ->
        [one] { $count } круг
        [few] { $count } круга
        [many] { $count } кругов
       *[other] { $count } круга
    }
board-runs = Заезды
board-all-runs = Все
board-only-live = Только вживую
board-rules = Правила
board-todays = Текущие
board-older = Версия { $version }

agree-heading = Участие
agree-about =
    Игра будет отправлять твоё имя, заезды на время и по дорогам дня вместе с повторами на { $server }, а также на любой другой сервер, который ты выберешь или в рейтингах которого будешь участвовать. Твои прежние рекорды тоже отправятся. Кто угодно сможет увидеть их и сразиться с их призраками.
    Почта и пароль не нужны. В меню «Онлайн» можно остановить отправку и всё стереть.
agree = Соглашаюсь
agree-not-now = Не сейчас
player-heading = Профиль
player-about = { $server } узнаёт тебя по секретному ключу на этом устройстве. Перенести его поможет твой код или «Экспорт всего».
player-name = Твоё имя
player-rename = Сменить имя
player-renamed = Теперь ты — { $name }.
player-needs-name = Сначала введи имя.
player-other-code = Код с другого устройства
player-use-code = Применить
player-bad-code = Код обрезан или введён с ошибкой. В нём 24 знака: буквы и цифры.
player-code-damaged = Сохранённый код повреждён. Введи его заново в меню «Онлайн» или восстанови бэкап.
player-switch = Сменить игрока
player-switched = Теперь на устройстве этот игрок.
player-show-code = Показать мой код
player-code =
    { $code }
    С этим кодом любой станет тобой. Вводи его только на своих устройствах.
player-code-copied = Код скопирован. Никому его не показывай.
player-sending = Отправка заездов
player-export = Экспорт данных
player-erase = Стереть мои данные
player-erase-about = Твои результаты, трассы, лайки и жалобы навсегда исчезнут с { $server }, и игра больше ничего не отправит. На этом устройстве всё останется.
player-erase-now = Стереть всё
player-erasing = Секунду: стираем твои данные.
player-erased = Всё отправленное тобой стёрто.
player-none = Пока ничего не отправлено.

gallery = Галерея
gallery-search = Название или автор
gallery-show = Показать
gallery-mine = Мои
gallery-with = Фильтр
gallery-anything = Все
gallery-daily = Трасса дня
gallery-empty = Трасс пока нет. Нарисуй свою в редакторе, пройди круг и опубликуй её.
gallery-caption =
    { $likes ->
        [one] { $maker } · { $length } · { $likes } лайк
        [few] { $maker } · { $length } · { $likes } лайка
        [many] { $maker } · { $length } · { $likes } лайков
       *[other] { $maker } · { $length } · { $likes } лайка
    }
gallery-by = Автор: { $maker }
gallery-remix-of = Ремикс трассы «{ $name }» ({ $maker })
gallery-likes =
    { $count ->
        [one] { $count } лайк
        [few] { $count } лайка
        [many] { $count } лайков
       *[other] { $count } лайка
    }
gallery-like = Лайк
gallery-unlike = Тебе нравится
gallery-remix = Ремикс
gallery-remix-name = { $name } (ремикс)
gallery-version = Версия
gallery-report = Жалоба
gallery-report-about = Что не так с этой трассой? Твою жалобу увидит владелец сервера.
gallery-reported = Спасибо. Жалоба отправлена.
gallery-withdraw = Отозвать
gallery-withdraw-about = Все версии трассы исчезнут из галереи вместе с лайками и ссылкой. Твой файл останется.
gallery-withdraw-now = Да, отозвать
gallery-withdrawn = Трассы больше нет в галерее.
publish = Опубликовать
publish-about = Все игроки на { $server } смогут гонять по этой трассе и делать ремиксы с указанием твоего авторства. Твой круг станет её первым результатом. Повторная публикация под тем же названием создаст новую версию. Твои модели в неё не войдут.
publish-name = Название трассы
publish-now = Опубликовать
publish-needs-name = Сначала назови трассу.
publish-needs-lap = Пройди круг по нынешней версии трассы на серийной машине, а потом публикуй.
share-published = Эта трасса есть в галерее: { $link }

## Families. Each attribute is a name that files or the kit use.

class =
    .club = Клуб
    .sport = Спорт
    .pro = Про

medal =
    .ace = Ас
    .gold = Золото
    .silver = Серебро
    .bronze = Бронза

gesture =
    .launch = старт
    .drift = дрифт
    .gear = передача
    .landing = посадка

trial =
    .drift = Тест: дрифт
    .boost = Тест: нитро
    .gear = Тест: передачи
    .launch = Тест: старт
    .fork = Тест: развилка
    .hazard = Тест: преграды
    .landing = Тест: посадка
    .pass = Тест: обгон

trial-about =
    .drift = На жёлтых полосах отпусти, на стрелке жми.
    .boost = У тебя три заряда нитро. Щёлкни кнопкой: отпусти и сразу нажми. Выгоднее всего на выходе из шпильки и в гору.
    .gear = На синих полосах отпусти, на стрелках жми.
    .launch = Не трогай кнопку, пока не загорится зелёный, и сразу жми.
    .fork = Отпусти в размеченной зоне перед знаком, потом снова жми и езжай дальше.
    .hazard = Будешь просто держать кнопку — врежешься в ворота оба раза. Отпусти, чтобы подъехать позже, или дай нитро, чтобы успеть раньше.
    .landing = В воздухе отпусти и жми, как только колёса коснутся дороги.
    .pass = Щёлкни кнопкой на хвосте у соперника, и машина пойдёт на обгон.

duel-stranger =
    .magpie = Какая блестящая машинка. Проиграешь — заберу себе.
    .marmalade = Береги бока, золотце. Я не церемонюсь.
    .lagoon = После тебя. Нет, правда. Ну, раз ты настаиваешь.
    .flamingo = Зачем копить нитро? Жизнь коротка.
    .orchid = Можешь любоваться моим бампером сколько угодно.
    .gecko = Я давно слежу за тем, как ты проходишь повороты. Любопытно.
    .hornet = Уйди с дороги, или я помогу.
    .blue-jay = Так вот о ком все говорят.

duel-smug =
    .magpie = Хочешь ещё? Забирай поул. Я сегодня щедрая.
    .marmalade = Стартуй впереди, золотце. Всё равно не поможет.
    .lagoon = Прости за прошлый раз. Пожалуйста, возьми поул.
    .flamingo = Было весело! Давай вперёд, а я догоню.
    .orchid = Можешь полидировать до первого поворота.
    .gecko = Бери поул. Хочу изучить тебя со спины.
    .hornet = Поул твой. Люблю движущиеся мишени.
    .blue-jay = Вставай вперёд. Хоть в этот раз хочется борьбы.

duel-sore =
    .magpie = Та победа краденая. А я с тех пор тренировалась.
    .marmalade = Проиграть, в мои-то годы! Пришлось брать уроки.
    .lagoon = Поздравляю с той победой. Боюсь, теперь я еду лучше.
    .flamingo = Шутки кончились. Я теперь в форме.
    .orchid = Дважды меня не обгоняют.
    .gecko = Я нашёл, где терял время. Исправлено.
    .hornet = Тебе повезло. Теперь я злее и быстрее.
    .blue-jay = Отлично. Наконец-то есть повод постараться.

cosmetic-kind =
    .paint = Краска
    .livery = Ливрея
    .horn = Гудок
    .trail = Шлейф

cosmetic =
    .racing-red = Алый
    .snow = Снег
    .lime = Лайм
    .navy = Индиго
    .mint = Мята
    .plum = Слива
    .sky = Небо
    .forest = Лес
    .coal = Уголь
    .copper = Медь
    .silver = Серебро
    .gold = Золото
    .chalk = Мел
    .wasp = Оса
    .shadow = Тень
    .surf = Прибой
    .candy = Леденец
    .pinstripe = Полоска
    .eclipse = Затмение
    .sunburst = Лучи солнца
    .silent = Тишина
    .beep = Би-бип
    .lorry = Фура
    .bicycle = Велосипед
    .fanfare = Фанфары
    .carousel = Карусель
    .ice = Лёд
    .ember = Искры
    .venom = Яд
    .violet = Фиалка
    .rose = Роза
    .rainbow = Радуга

twist =
    .turbo = Турбо
    .rationed = Экономия
    .traffic = Пробка
    .flat-out = Газ в пол
    .tightrope = По канату
    .bumpers = Бамперы
    .long-haul = Марафон

twist-about =
    .turbo = Шкала нитро заполняется сама.
    .rationed = Три заряда нитро, и ни одним больше.
    .traffic = На пути пять медленных соперников.
    .flat-out = У тебя машина класса «Про».
    .tightrope = Нажмёшь не вовремя — шкала нитро опустеет.
    .bumpers = Три соперника, и каждый таран усилен.
    .long-haul = Дорога почти вдвое длиннее.

weekday =
    .d1 = Пн
    .d2 = Вт
    .d3 = Ср
    .d4 = Чт
    .d5 = Пт
    .d6 = Сб
    .d7 = Вс
weekday-short =
    .d1 = Пн
    .d2 = Вт
    .d3 = Ср
    .d4 = Чт
    .d5 = Пт
    .d6 = Сб
    .d7 = Вс

month =
    .m1 = января
    .m2 = февраля
    .m3 = марта
    .m4 = апреля
    .m5 = мая
    .m6 = июня
    .m7 = июля
    .m8 = августа
    .m9 = сентября
    .m10 = октября
    .m11 = ноября
    .m12 = декабря

handicap =
    .none = Нет
    .newcomer = Новичок
    .child = Ребёнок

handicap-about =
    .newcomer = Штурман с небольшим опозданием нажимает там, где ты пропускаешь, и тратит твоё нитро.
    .child = Просто держи кнопку или барабань по ней. Штурман всё нажмёт вовремя.

team =
    .none = Нет
    .sun = Солнце
    .moon = Луна

mode =
    .circuit = Кольцо
    .time-trial = На время
    .sprint = Спринт
    .survival = Выживание

cup =
    .sunday = Кубок выходных
    .daredevil = Кубок смельчаков
    .midnight = Полуночный кубок
    .crossroads = Кубок перекрёстков

level =
    .easy = Лёгкий
    .medium = Средний
    .hard = Сложный
    .expert = Эксперт
    .hold = Один газ
    .tap = Дрифтер

quality =
    .auto = Авто
    .low = Низкое
    .medium = Среднее
    .high = Высокое

theme =
    .alpine = Горы
    .desert = Пустыня
    .coast = Побережье
    .neon = Неон
    .farm = Ферма
    .forest = Лес
    .city = Город
    .canyon = Каньон
    .dunes = Дюны
    .autumn = Осень
    .glacier = Ледник
    .prairie = Прерия

surface =
    .tarmac = Асфальт
    .dirt = Грунт
    .grass = Трава
    .ice = Лёд
    .wet = Лужи
    .snow = Снег
    .boost = Ускоритель

edge =
    .rail = Отбойник
    .verge = Обочина
    .wall = Стена
    .fence = Забор
    .hay = Сено
    .rock = Скала
    .drop = Обрыв

hazard =
    .gate = Ворота
    .log = Бревно
    .train = Поезд
    .drawbridge = Разводной мост
    .boulder = Валун
    .oil = Масло
    .cones = Конусы

scenery =
    .tree = Дерево
    .bush = Куст
    .rock = Камень
    .building = Дом
    .stand = Трибуна
    .arch = Арка
    .sign = Щит
    .water = Вода
    .windmill = Мельница
    .barn = Амбар
    .balloon = Аэростат
    .pyramid = Пирамида
    .obelisk = Обелиск
    .skeleton = Скелет
    .great-tree = Древо
    .lookout = Вышка
    .sawmill = Лесопилка
    .ferris-wheel = Колесо обозрения
    .pier = Пирс
    .liner = Лайнер
    .volcano = Вулкан
    .galleon = Галеон
    .sun = Солнце
    .blimp = Дирижабль
    .floodlight = Прожектор
    .eagle = Орёл
    .cable-car = Канатка
    .chapel = Часовня
    .clock-tower = Башня с часами
    .crane = Кран
    .hoodoo = Останец
    .waterfall = Водопад
    .lighthouse = Маяк
    .whale = Кит
    .knot = Узел
    .spire = Шпиль
    .big-top = Шапито
    .carousel = Карусель
    .keep = Замок
    .turret = Башенка
    .stones = Менгиры
    .station = Вокзал
    .viaduct = Виадук
    .snowman = Снеговик
    .icefall = Ледопад
    .tornado = Торнадо
    .turbine = Ветряк
    .silos = Элеватор

time =
    .day = День
    .dusk = Закат
    .night = Ночь
    .dawn = Рассвет

weather =
    .clear = Ясно
    .rain = Дождь
    .snow = Снег

shot =
    .chase = Следом
    .trackside = С обочины
    .orbit = Облёт
    .crane = Кран

activity =
    .idle = Покой
    .walk = Ходьба
    .flee = Бегство
    .cheer = Овации

prop =
    .bale = Тюк
    .banner = Баннер
    .barrel = Бочка
    .cone = Конус
    .crate = Ящик
    .lamp = Фонарь
    .pumpkin = Тыква
    .tombstone = Надгробие

colour =
    .red = Красный
    .orange = Оранжевый
    .yellow = Жёлтый
    .green = Зелёный
    .cyan = Голубой
    .blue = Синий
    .purple = Фиолетовый
    .pink = Розовый
    .brown = Коричневый
    .white = Белый
    .grey = Серый
    .black = Чёрный

car-state =
    .idle = Стоит
    .driving = Едет
    .braking = Тормозит
    .drifting = Дрифтует
    .airborne = В воздухе
    .finished = Финиш

action =
    .throttle = Газ
    .brake = Тормоз
    .left = Влево
    .right = Вправо
    .drift = Дрифт
    .jump = Прыжок
    .boost = Нитро
    .rescue = Возврат
    .restart = Рестарт
    .camera = Камера
    .look-back = Вид назад

key =
    .Up = Вверх
    .Down = Вниз
    .Left = Влево
    .Right = Вправо
    .Space = Пробел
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
    .ShiftLeft = Левый Shift
    .ShiftRight = Правый Shift
    .ControlLeft = Левый Ctrl
    .ControlRight = Правый Ctrl
    .AltLeft = Левый Alt
    .AltRight = Правый Alt

pad-button =
    .South = Нижняя
    .East = Правая
    .North = Верхняя
    .West = Левая
    .Select = Select
    .Start = Start
    .LeftTrigger = Левый бампер
    .RightTrigger = Правый бампер
    .LeftTrigger2 = Левый курок
    .RightTrigger2 = Правый курок
    .LeftThumb = Левый стик
    .RightThumb = Правый стик
    .DPadUp = D-pad вверх
    .DPadDown = D-pad вниз
    .DPadLeft = D-pad влево
    .DPadRight = D-pad вправо

content-name =
    .three-bends = Три поворота
    .hill-start = Старт в гору
    .salt-flat = Солончак
    .drag-strip = Дрэг-полоса
    .headland = Дальний мыс
    .gatehouse = Застава
    .double-leap = Двойной прыжок
    .rush-hour = Час пик
    .gridlock = Лабиринт улиц
    .boardwalk = Набережная
    .sun-bowl = Чаша солнца
    .canyon-leap = Через каньон
    .night-coaster = Ночные горки
    .dune-rollers = Барханы
    .crossover = Перехлёст
    .trefoil = Трилистник
    .loop-island = Остров петель
    .clover-meadow = Клеверный луг
    .eagle-ridge = Орлиный хребет
    .lighthouse = Маяк
    .avalanche-pass = Лавинный перевал
    .gridlock-classic = Лабиринт улиц: ретро
    .boardwalk-classic = Набережная: ретро
    .sun-bowl-classic = Чаша солнца: ретро
    .canyon-leap-classic = Через каньон: ретро
    .castle-keep = Цитадель
    .night-coaster-classic = Ночные горки: ретро
    .dune-rollers-classic = Барханы: ретро
    .crossover-classic = Перехлёст: ретро
    .bay-junction = Разъезд у бухты
    .trefoil-classic = Трилистник: ретро
    .loop-island-classic = Остров петель: ретро
    .clover-meadow-classic = Клеверный луг: ретро
    .playground = Полигон
    .eagle-ridge-classic = Орлиный хребет: ретро
    .lighthouse-classic = Маяк: ретро
    .twister = Смерч
    .bruiser = Громила
    .comet = Комета
    .flea = Блоха
    .mammoth = Мамонт
    .pepper = Перчик
    .blue-jay = Сойка
    .hornet = Шершень
    .gecko = Геккон
    .orchid = Орхидея
    .flamingo = Фламинго
    .lagoon = Лагуна
    .marmalade = Мармеладка
    .magpie = Сорока

content-about =
    .bruiser = Заднеприводный маслкар: самый быстрый и легче всех уходит в занос
    .comet = Полноприводная раллийная машина: уверенно едет везде
    .flea = Крошечный карт: первый на старте и самый вёрткий, но его легко оттолкнуть
    .mammoth = Мягкий тяжёлый пикап: расталкивает соперников, не боится грунта и прыгает выше всех
    .pepper = Переднеприводный хетчбэк: цепко держит дорогу и встаёт как вкопанный

tuning-table =
    .model = Модель
    .body = Кузов
    .steering = Руль
    .air = Полёт
    .front = Перед
    .rear = Зад
    .drift = Дрифт
    .one_button = Одна кнопка
    .rival = Вождение

tuning-key =
    .lane_spread = разброс полос
    .correction = коррекция
    .separation = интервал
    .cornering = повороты
    .braking = торможение
    .daring = смелость
    .drifting = дрифт
    .aggression = агрессия
    .mistakes = ошибки
    .timing = тайминг
    .patience = терпение
    .scale = масштаб
    .turn = поворот
    .offset = смещение
    .mass = масса
    .size = размер
    .centre_of_mass = центр масс
    .top_speed = макс. скорость
    .drag = аэропотери
    .rolling_resistance = трение качения
    .downforce = прижим
    .lean = крен
    .stability = устойчивость
    .off_road = бездорожье
    .lock = выворот
    .rate = скорость
    .righting = выравнивание
    .control = контроль
    .position = положение
    .radius = радиус
    .tyre_mass = масса шины
    .powered = привод
    .drive = тяга
    .torque = момент
    .brake = тормоз
    .grip = сцепление
    .traction = зацеп
    .spring = пружина
    .damping = демпфер
    .rest_length = длина покоя
    .max_length = макс. длина
    .jump_spring = прыжок: пружина
    .jump_damping = прыжок: демпфер
    .jump_rest_length = прыжок: длина покоя
    .jump_max_length = прыжок: макс. длина
    .angle = угол
    .pull = доворот
    .scrub = потери
    .charge = зарядка
    .boost_time = время нитро
    .boost_push = сила нитро
    .boost_speed = скорость нитро
    .look_ahead = упреждение
    .look_time = время упрежд.
    .least_throttle = мин. газ
    .most_throttle = макс. газ
    .build_time = время набора
    .fade_time = время спада
    .idle_brake = автотормоз
    .corner_limit = предел поворота
    .recovery = сброс хода

tuning-hint =
    .lane_spread = насколько может отходить от траектории: 0 — нисколько, 1 — до края
    .correction = м/с² доворота на каждый метр отклонения от пути
    .separation = м зазора, который держит сбоку от других машин
    .cornering = какую долю сцепления использует
    .braking = какую долю тормозов использует
    .daring = какую долю максимальной скорости использует
    .drifting = доля поворотов, где дрифтует, и других меток, которые пробует взять
    .aggression = как охотно обороняется, атакует и таранит; заодно едет ближе к другим
    .timing = на сколько секунд может спешить или опаздывать с нажатием
    .patience = 0 — тратит нитро сразу, 1 — бережёт до самого выгодного места
    .mistakes = доля поворотов, где ошибается и едет медленно
    .rival_least_throttle = наименьший газ, пока не тормозит
    .rival_most_throttle = наибольший газ
    .scale = метров в единице модели
    .turn = градусы поворота, чтобы модель смотрела в +Z
    .offset = м: сдвиг к началу координат машины
    .mass = кг, без шин; решает, кто победит при таране
    .size = м: ширина, высота, длина
    .centre_of_mass = м: влево, вверх, вперёд
    .top_speed = м/с
    .drag = м/с² потерь на воздух при макс. скорости
    .rolling_resistance = м/с² потерь на любой скорости
    .downforce = добавочный вес на макс. скорости, в долях веса машины
    .lean = насколько шины кренят кузов, от 0 до 1
    .stability = рад/с: как жёстко гасится занос
    .off_road = какую долю штрафа за грунт и траву не замечает
    .lock = градусы в зависимости от скорости в м/с
    .rate = полных выворотов в секунду
    .righting = рад/с: как быстро выравнивается
    .control = градусы тангажа и рыскания, доступные пилоту
    .position = м: верхняя точка левой подвески
    .radius = м
    .tyre_mass = кг каждая; тяжёлые шины скачут на кочках
    .powered = крутит ли мотор эти колёса
    .drive = м/с² на полном газу
    .torque = доля тяги в зависимости от доли макс. скорости
    .brake = м/с² при полном торможении
    .grip = трение на асфальте
    .traction = доля сцепления в зависимости от увода в градусах
    .spring = Гц
    .damping = 1 как раз гасит отскок
    .rest_length = м, без нагрузки
    .max_length = м, на весу
    .jump_spring = Гц, во время прыжка
    .angle = градусы заноса при руле наружу и внутрь
    .pull = доля сцепления, идущая на поворот, при руле наружу и внутрь
    .scrub = доля скорости, теряемая за секунду
    .charge = секунды крутого поворота для каждой ступени
    .boost_time = секунды нитро за каждую ступень
    .boost_push = м/с²
    .boost_speed = м/с сверх макс. скорости
    .look_ahead = м до цели руления
    .look_time = секунды пути, добавляемые к этому
    .least_throttle = сколько газа нажатие даёт сразу
    .most_throttle = до какого уровня он растёт
    .build_time = с
    .fade_time = с на спад тяги после отпускания
    .idle_brake = доля полного тормоза после этого
    .corner_limit = доля сцепления, которую допускает автоматический тормоз; выше 1 нужен дрифт
    .recovery = до какой доли тормозит при входе в поворот без дрифта

tuning-part =
    .width = ширина
    .height = высота
    .length = длина
    .out = наружу
    .in = внутрь
    .tier-1 = ступень 1
    .tier-2 = ступень 2
    .tier-3 = ступень 3
    .left = влево
    .up = вверх
    .forward = вперёд

emote =
    .hello = Привет!
    .good-luck = Удачи!
    .well-done = Отлично!
    .oops = Ой!
    .hurry = Погнали!
    .again = Ещё разок?

api-problem =
    .missing = На сервере этого больше нет.
    .no-route = На этом сервере нет рейтингов и галереи.
    .no-boards = На этом сервере есть только комнаты.
    .banned = Тебе закрыт доступ к этому серверу.
    .hidden = Владелец сервера скрыл твою трассу с таким названием.
    .not-yours = Изменить трассу может только её автор.
    .busy = Сервер занят. Попробуй чуть позже.
    .disk-full = На диске сервера нет места. Попробуй позже.
    .no-database = Сервер не может связаться с базой данных. Попробуй позже.
    .too-large = Это слишком велико для сервера.
    .too-long = Заезды дольше получаса не идут в зачёт.
    .other-rules = На сервере другие правила. Кому-то из вас нужно обновить Switchback.
    .tuned-car = В зачёт идут только серийные машины без тюнинга.
    .altered-road = На сервере под этим названием другая дорога.
    .unknown-road = Этой трассы нет в галерее.
    .early = На сервере этот день ещё не наступил.
    .slowed = Замедленная игра не идёт в зачёт.
    .mismatch = По твоим нажатиям у сервера вышло другое время.
    .copied = Точно такой же заезд уже прислал другой игрок.

rank-unfit =
    .tuned-car = Вне зачёта: тюнинг
    .slowed = Вне зачёта: замедление
    .unfinished = Вне зачёта: нет финиша

gallery-order =
    .new = Новые
    .popular = Популярные
    .short = Короткие
    .long = Длинные

gallery-feature =
    .circuit = Кольцевые
    .point-to-point = Из А в Б
    .jump = Трамплин
    .loop = Петля
    .corkscrew = Штопор
    .wall-ride = Езда по стене
    .fork = Развилка
    .hazard = Преграды
    .tunnel = Тоннель

gallery-complaint =
    .offensive = Оскорбления
    .stolen = Плагиат
    .spam = Спам
